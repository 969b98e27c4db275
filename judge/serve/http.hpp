// HTTP in plain structs. Only http.cpp knows the library.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>

namespace mazejudge::serve {

struct Field {
  std::string value;
  std::string file_name;
};

struct Request {
  std::string method;
  std::string path;
  std::string address;
  std::string accept_language;
  std::size_t declared_bytes = 0;
  std::map<std::string, Field> fields;  ///< Of a multipart form, and of the query.

  /// Empty where there is no such field.
  std::string value(const std::string& name) const {
    const auto field = fields.find(name);
    return field == fields.end() ? "" : field->second.value;
  }
};

struct Response {
  int status = 200;
  std::string type;
  std::string body;
  std::map<std::string, std::string> headers;
};

/// Called from many threads at once.
class Application {
 public:
  virtual ~Application() = default;
  /// May turn a request away before its body is read.
  virtual std::optional<Response> screen(const Request& request) = 0;
  virtual Response answer(const Request& request) = 0;
  /// For a request that could not be read.
  virtual Response malformed(const Request& request) = 0;
};

/// Answers one request on each connection.
class HttpServer {
 public:
  /// Port 0 picks a free one. Throws Error if it cannot listen.
  HttpServer(const std::string& host, int port);
  ~HttpServer();

  int port() const { return port_; }

  /// Serves until `stop` can be read. Then `on_stop` must release the handlers that still wait.
  void serve(Application& application, int stop, const std::function<void()>& on_stop);

 private:
  class Library;

  std::unique_ptr<Library> library_;
  int port_;
};

}  // namespace mazejudge::serve
