#include "launcher/login/browser.h"

#include <fcntl.h>
#include <fmt/format.h>

#include <cstdlib>

#include "launcher/login/question.h"
#include "launcher/program.h"
#include "launcher/run/ports.h"
#include "launcher/sandbox/files.h"

namespace stashbase::launcher::login {
namespace {

// An agent that keeps asking would make the terminal useless.
constexpr int kMaxRefusals = 3;
// What fits on a screen, so that the user has seen all of it.
constexpr std::size_t kLongestUrl = 2000;
constexpr std::uint16_t kFirstUnprivilegedPort = 1024;

constexpr std::string_view kOpener = "#!/bin/sh\nprintf '%s\\n' \"$1\" >{}\n";
// Away from the project and from folders on PATH that the agent may write, and it outlives the run.
constexpr const char* kOpenOnHost =
    "cd / && export PATH=/usr/local/bin:/usr/bin:/bin:/snap/bin:/run/current-system/sw/bin && "
    "command -v \"$0\" && { setsid \"$0\" \"$1\" >/dev/null 2>&1 & }";

// Nothing unless it is an http(s) URL whose host a browser and a person read alike.
std::optional<policy::Authority> authority_of(std::string_view url) {
  const bool tls = url.starts_with("https://");
  const auto plain = [](char c) { return c > ' ' && c < '\x7f' && c != '\\'; };
  if ((!tls && !url.starts_with("http://")) || url.size() > kLongestUrl ||
      !std::ranges::all_of(url, plain))
    return std::nullopt;
  url.remove_prefix(url.find('/') + 2);
  return policy::parse_authority(url.substr(0, url.find_first_of("/?#")), tls ? 443 : 80);
}

// The port on loopback to which the page will send the browser back, or 0.
std::uint16_t callback_port(std::string_view url) {
  policy::take_until(url, '?');
  const auto back =
      authority_of(proxy::login::parameters_in(policy::take_until(url, '#'))["redirect_uri"]);
  return back && policy::is_loopback(back->host) && back->port >= kFirstUnprivilegedPort
             ? back->port
             : 0;
}

}  // namespace

std::string open_on_host(const std::string& url) {
  const char* chosen = std::getenv("BROWSER");
  std::string_view browsers = chosen && *chosen ? chosen : "xdg-open";
  const std::string browser(policy::take_until(browsers, ':'));
  const bool opened =
      run_program({.command = {"/bin/sh", "-c", kOpenOnHost, browser, url}}).failure.empty();
  return opened
             ? ""
             : fmt::format("{} was not found: open the page yourself.", policy::printable(browser));
}

void Browser::offer(const sandbox::Area& folder, Variables& variables) {
  const auto pipe = folder.source / "browser";
  const auto tools = folder.source / "bin";
  if (mkfifo(pipe.c_str(), 0600) < 0 || mkdir(tools.c_str(), 0700) < 0) return;
  // For writing too, or the pipe would report its end after each request.
  requests_.reset(open(pipe.c_str(), O_RDWR | O_NONBLOCK | O_CLOEXEC));
  sandbox::write_file(tools / "xdg-open", fmt::format(kOpener, (folder.path / "browser").native()),
                      0700);
  variables["BROWSER"] = folder.path / "bin/xdg-open";
  if (const auto path = variables.find("PATH"); path != variables.end())
    path->second.insert(0, (folder.path / "bin").native() + ':');
}

std::string Browser::take_request() {
  std::string bytes(std::size_t{64} << 10, '\0');  // all that a pipe holds
  bytes.resize(std::max<ssize_t>(read(requests_.get(), bytes.data(), bytes.size()), 0));
  if (!bytes.ends_with('\n')) return "";
  bytes.pop_back();
  return bytes.substr(bytes.rfind('\n') + 1);
}

sandbox::Interlude Browser::interlude(const Logins& logins, sandbox::Sandbox& sandbox,
                                      proxy::Proxy& proxy) {
  const auto handle = [&, this](const sandbox::Interlude::TakeTerminal& take_terminal) {
    const std::string url = take_request();
    const auto site = authority_of(url);
    if (refusals_ >= kMaxRefusals) return;
    if (!site) {
      ++refusals_;
      return proxy.record({"browser_refused",
                           {},
                           "the agent asked to open something other than an http(s) URL of up to "
                           "2,000 characters."});
    }
    const std::string login = logins.started_by(url);
    const std::uint16_t port = callback_port(url);
    std::string text = fmt::format(
        "  {}\n\nThe agent asks to open this page of {} in your browser.\n", url, site->host);
    if (port != 0)
      text += fmt::format("Until you are sent back, port {} of this machine leads to the agent.\n",
                          port);
    if (!login.empty())
      text +=
          fmt::format("The account that you choose becomes {}, outside the sandbox too.\n", login);

    const Question question(take_terminal());
    if (!question.ask(text)) {
      ++refusals_;
      return proxy.record({"browser_refused", {{"destination_host", site->host}}});
    }
    refusals_ = 0;
    if (port != 0 && !forward_callback(port, sandbox, proxy)) {
      return question.tell(fmt::format(
          "port {} is in use, so the page was not opened. Free it, and start the login again.",
          port));
    }
    if (!login.empty()) proxy.allow_login(login);
    proxy.record({"browser_opened", {{"destination_host", site->host}}});
    if (const std::string problem = open_on_host(url); !problem.empty()) question.tell(problem);
  };
  return {requests_.get(), handle};
}

}  // namespace stashbase::launcher::login
