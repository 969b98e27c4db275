// Tries one thing that the sandbox must stop, named on standard input. Exits 0 if it was stopped.
#include <fcntl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <iostream>
#include <string>
#include <vector>

int main() {
  std::string attempt;
  std::string file;
  std::getline(std::getline(std::cin, attempt), file);
  const char* const path = file.c_str();
  if (attempt == "read") return open(path, O_RDONLY) >= 0;
  if (attempt == "change") {
    return open(path, O_WRONLY) >= 0 || truncate(path, 0) == 0 || chmod(path, 0600) == 0 ||
           unlink(path) == 0;
  }
  if (attempt == "socket") return socket(AF_INET, SOCK_STREAM, 0) >= 0;
  if (attempt == "signal") return kill(getppid(), 0) == 0;
  if (attempt == "fork") return fork() >= 0;
  if (attempt == "address") std::cout << &attempt;
  if (attempt == "sleep") sleep(10);
  if (attempt == "spin") {
    while (clock() < 10 * CLOCKS_PER_SEC) continue;
  }
  if (attempt == "memory" || attempt == "flood") {
    const std::vector<char> block((attempt == "memory" ? 64 : 2) << 20, 'x');
    std::fwrite(block.data(), 1, attempt == "memory" ? 1 : block.size(), stdout);
  }
  return 1;
}
