#include "judge/serve/http.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <httplib.h>

#include "judge/serve/connection.hpp"
#include "judge/serve/limits.hpp"
#include "judge/support/error.hpp"

namespace mazejudge::serve {
namespace {

class ConnectionStream : public httplib::Stream {
 public:
  explicit ConnectionStream(Connection& connection) : connection_(connection) {}

  bool is_readable() const override { return true; }
  bool is_writable() const override { return true; }
  ssize_t read(char* bytes, size_t size) override { return connection_.read(bytes, size); }
  ssize_t write(const char* bytes, size_t size) override { return connection_.write(bytes, size); }
  void get_remote_ip_and_port(std::string& /*ip*/, int& /*port*/) const override {}
  void get_local_ip_and_port(std::string& /*ip*/, int& /*port*/) const override {}
  socket_t socket() const override { return connection_.socket(); }

 private:
  Connection& connection_;
};

/// The one that this thread serves: the library passes nothing of ours to its handlers.
thread_local Connection* current = nullptr;

Request request_of(const httplib::Request& from) {
  Request request{from.method == "HEAD" ? "GET" : from.method, from.path, current->address(),
                  from.get_header_value("Accept-Language"),
                  std::strtoull(from.get_header_value("Content-Length").c_str(), nullptr, 10)};
  for (const auto& [name, part] : from.files) request.fields[name] = {part.content, part.filename};
  for (const auto& [name, value] : from.params) request.fields.insert({name, {value}});
  return request;
}

void respond(httplib::Response& to, Response response) {
  current->allow(kTransferTime, 0);
  to.status = response.status;
  to.body = std::move(response.body);
  to.set_header("Content-Type", response.type);
  for (const auto& [name, value] : response.headers) to.set_header(name, value);
}

}  // namespace

/// Parses and writes HTTP. Its own loop of connections is not used: a few idle ones fill its pool.
class HttpServer::Library : public httplib::Server {
 public:
  Descriptor take_listener() { return Descriptor(svr_sock_.exchange(INVALID_SOCKET)); }

  void route_to(Application& application) {
    set_pre_routing_handler([&](const httplib::Request& from, httplib::Response& to) {
      const Request request = request_of(from);
      std::optional<Response> response = application.screen(request);
      if (!response && request.method == "POST") return HandlerResponse::Unhandled;
      respond(to, response ? std::move(*response) : application.answer(request));
      return HandlerResponse::Handled;
    });
    Post(".*", [&](const httplib::Request& from, httplib::Response& to) {
      respond(to, application.answer(request_of(from)));
    });
    set_error_handler([&](const httplib::Request& from, httplib::Response& to) {
      if (to.body.empty()) respond(to, application.malformed(request_of(from)));
    });
  }

  void serve(Connection& connection) {
    current = &connection;
    connection.allow(kHeaderTime, kMaxHeaderBytes);
    ConnectionStream stream(connection);
    process(*this, stream, [&](httplib::Request& request) {
      connection.allow(kTransferTime, kMaxBodyBytes);
      // Each of these lets a small request cost much memory or time.
      request.ranges.clear();
      request.headers.erase("Content-Encoding");
      request.headers.erase("Accept-Encoding");
      // Otherwise the library waits for a body that will never come.
      if (!request.has_header("Content-Length") && !request.has_header("Transfer-Encoding")) {
        request.set_header("Content-Length", "0");
      }
    });
  }

 private:
  /// Debian 13's version takes the two addresses as well.
  static void process(auto& self, httplib::Stream& stream,
                      const std::function<void(httplib::Request&)>& after_headers) {
    bool closed = false;
    if constexpr (requires { self.process_request(stream, true, closed, after_headers); }) {
      self.process_request(stream, true, closed, after_headers);
    } else {
      self.process_request(stream, "", 0, "", 0, true, closed, after_headers);
    }
  }
};

HttpServer::HttpServer(const std::string& host, int port) : library_(std::make_unique<Library>()) {
  // The default, SO_REUSEPORT, would let two servers share a port unawares.
  library_->set_socket_options([](socket_t socket) {
    const int yes = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
  });
  library_->set_tcp_nodelay(true);
  port_ = port == 0                            ? library_->bind_to_any_port(host)
          : library_->bind_to_port(host, port) ? port
                                               : -1;
  if (port_ >= 0) return;
  throw Error(
      errno == EADDRINUSE
          ? fmt::format("port {} is in use; choose another with --port", port)
          : fmt::format("cannot listen on {}, port {}; check --host and --port", host, port));
}

HttpServer::~HttpServer() { library_->take_listener(); }

void HttpServer::serve(Application& application, int stop, const std::function<void()>& on_stop) {
  library_->route_to(application);
  Connections connections([&](Connection& connection) { library_->serve(connection); });
  const Descriptor listener = library_->take_listener();
  fcntl(listener.get(), F_SETFL, O_NONBLOCK);
  ::listen(listener.get(), SOMAXCONN);  // The library's backlog of 5 is too short for a class.
  connections.accept_until(listener.get(), stop);
  on_stop();
}

}  // namespace mazejudge::serve
