#include "launcher/mcp/client.h"

#include <fmt/format.h>
#include <sys/socket.h>
#include <unistd.h>

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <csignal>
#include <utility>

#include "launcher/mcp/stdio.h"
#include "launcher/platform.h"
#include "launcher/program.h"
#include "launcher/sandbox/check.h"
#include "launcher/writing.h"
#include "policy/api/mcp.h"

namespace stashbase::launcher::mcp {
namespace {

namespace json = boost::json;
using policy::take_until;
using policy::trimmed;

constexpr int kPatienceSeconds = 120;  // npx may have to fetch the server first
constexpr int kMaxPages = 1000;

std::string text_at(const json::value& value, std::string_view pointer) {
  std::error_code absent;
  const json::value* found = value.find_pointer(pointer, absent);
  return found != nullptr && found->is_string() ? std::string(found->get_string()) : "";
}

// Null unless it answers a request.
json::value answer_in(std::string_view text) {
  std::error_code malformed;
  json::value message = json::parse(text, malformed, {}, {.max_depth = 256});
  const json::object* fields = message.if_object();
  return fields && (fields->contains("result") || fields->contains("error")) ? message : nullptr;
}

class Session {
 public:
  explicit Session(const profiles::McpServer& server) : server_(server) {
    if (!server.is_http()) start();
  }

  json::value call(std::string_view method, json::object params) {
    const json::value answer = send(
        {{"jsonrpc", "2.0"}, {"id", ++id_}, {"method", method}, {"params", std::move(params)}});
    if (answer.is_null()) fail(fmt::format("it did not answer {}", method));
    if (answer.get_object().contains("result")) return answer;
    fail(text_at(answer, "/error/message") + text_at(answer, "/error"));
  }

  void initialize() {
    const json::object client = {{"name", "stashbase"}, {"version", STASHBASE_VERSION}};
    const json::value answer = call("initialize", {{"protocolVersion", "2025-06-18"},
                                                   {"capabilities", json::object()},
                                                   {"clientInfo", client}});
    headers_.push_back("MCP-Protocol-Version: " +
                       policy::printable(text_at(answer, "/result/protocolVersion")));
    send({{"jsonrpc", "2.0"}, {"method", "notifications/initialized"}});
  }

 private:
  [[noreturn]] void fail(std::string_view why) const {
    throw std::runtime_error(
        fmt::format("cannot list the tools of {}: {}", server_.name, policy::printable(why)));
  }

  // The server ends with the run, or when its input does.
  void start() {
    int ends[2];
    sandbox::check(socketpair(AF_UNIX, SOCK_STREAM, 0, ends), "create a socket");
    socket_ = proxy::Descriptor(ends[0]);
    const proxy::Descriptor other(ends[1]);
    const timeval patience{.tv_sec = kPatienceSeconds, .tv_usec = 0};
    setsockopt(socket_.get(), SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    const pid_t child = fork();
    sandbox::check(child, "start a process");
    if (child == 0) {
      dup2(other.get(), STDIN_FILENO);
      dup2(other.get(), STDOUT_FILENO);
      for (const int end : ends) close(end);
      _exit(become({platform::own_program(), "agent", "mcp", "connect", "--", server_.name}));
    }
    std::signal(SIGPIPE, SIG_IGN);
    lines_ = LineReader(socket_.get(), policy::kMaxToolListBytes);
  }

  json::value send(const json::object& message) {
    if (server_.is_http()) return post(json::serialize(message));
    write_all(socket_.get(), json::serialize(message) + '\n');
    for (std::string line; message.contains("id") && !(line = lines_.next()).empty();) {
      if (json::value answer = answer_in(line); !answer.is_null()) return answer;
    }
    return nullptr;
  }

  json::value post(const std::string& body) {
    Program curl{
        .command = {"curl", "-q", "--silent", "--show-error", "--include", "--globoff",
                    "--suppress-connect-headers", "--data-binary", body, "--url", server_.url},
        .show_errors = true};
    std::vector<std::string> headers = headers_;
    if (!server_.header.empty()) headers.push_back(server_.header + ": " + server_.value_template);
    for (const std::string& header : headers)
      curl.command.insert(curl.command.end(), {"-H", header});
    const auto [output, failure] = run_program(curl);
    if (!failure.empty()) fail("curl " + failure);

    std::string_view rest = output;
    const std::string_view status = trimmed(take_until(rest, '\n'));
    for (std::string_view line; !(line = trimmed(take_until(rest, '\n'))).empty();) {
      if (policy::lowered(line).starts_with("mcp-session-id:")) headers_.emplace_back(line);
    }
    json::value answer = answer_in(rest);
    for (std::string data; answer.is_null() && !rest.empty();) {
      const std::string_view line = trimmed(take_until(rest, '\n'));
      if (line.starts_with("data:")) data.append(line.substr(line.find(':') + 1)) += '\n';
      if (line.empty()) answer = answer_in(std::exchange(data, {}));
    }
    if (answer.is_null() && status.find(" 20") == std::string_view::npos)
      fail(fmt::format("it answered {}", status));
    return answer;
  }

  const profiles::McpServer& server_;
  int id_ = 0;
  std::vector<std::string> headers_{"Content-Type: application/json",
                                    "Accept: application/json, text/event-stream"};
  proxy::Descriptor socket_;
  LineReader lines_{-1, 0};
};

}  // namespace

std::vector<Tool> list_tools(const profiles::McpServer& server) {
  Session session(server);
  session.initialize();
  std::vector<Tool> tools;
  json::object params;
  for (int page = 0; page < kMaxPages; ++page) {
    const json::value answer = session.call("tools/list", params);
    std::error_code absent;
    const json::value* list = answer.find_pointer("/result/tools", absent);
    for (const json::value& tool : list && list->is_array() ? list->get_array() : json::array())
      tools.push_back({text_at(tool, "/name"), text_at(tool, "/description")});
    const std::string cursor = text_at(answer, "/result/nextCursor");
    if (cursor.empty()) return tools;
    params["cursor"] = cursor;
  }
  throw std::runtime_error(fmt::format("{} lists over {} pages of tools.", server.name, kMaxPages));
}

}  // namespace stashbase::launcher::mcp
