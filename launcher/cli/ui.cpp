#include <fmt/core.h>

#include <csignal>
#include <filesystem>
#include <optional>
#include <thread>

#include "launcher/cli/command.h"
#include "launcher/cli/profile_options.h"
#include "launcher/cli/terminal.h"
#include "launcher/editor/api.h"
#include "launcher/login/browser.h"
#include "launcher/platform.h"
#include "launcher/program.h"
#include "launcher/sandbox/files.h"
#include "proxy/secrets/random.h"

namespace stashbase::cli {
namespace {

namespace fs = std::filesystem;
namespace editor = launcher::editor;

// A private page that sends the browser on. Every user can read a browser's arguments, so the
// token must not be among them.
class Redirect {
 public:
  Redirect(const fs::path& folder, std::string_view url)
      : file_(folder / (proxy::random_hex(8) + ".html")) {
    fs::create_directories(folder);
    fs::permissions(folder, fs::perms::owner_all);
    sandbox::write_file(
        file_, fmt::format("<!doctype html>\n<meta http-equiv=\"refresh\" content=\"0;url={0}\">\n"
                           "<title>stashbase</title>\n<a href=\"{0}\">Open the editor</a>\n",
                           url));
  }
  ~Redirect() { remove(); }
  Redirect(const Redirect&) = delete;
  Redirect& operator=(const Redirect&) = delete;

  void remove() const { unlink(file_.c_str()); }

  // Returns what the user should know, if anything.
  std::string open() const {
    const std::string url = "file://" + policy::percent_encoded(file_.native(), "/-._~");
#ifdef __APPLE__
    return launcher::run_program({.command = {"/usr/bin/open", url}}).failure;
#else
    return launcher::login::open_on_host(url);
#endif
  }

 private:
  fs::path file_;
};

void stop_at_signal(proxy::Loop& loop) {
  sigset_t stops;
  sigemptyset(&stops);
  for (const int stop : {SIGINT, SIGTERM, SIGHUP}) sigaddset(&stops, stop);
  pthread_sigmask(SIG_BLOCK, &stops, nullptr);
  std::thread([&loop, stops] {
    int received = 0;
    sigwait(&stops, &received);
    loop.post([&loop] { loop.stop(); });
  }).detach();
}

int ui(const Arguments& arguments) {
  const int port = arguments.number("--port", 0, 65535).value_or(0);
  const auto folders = profiles::Folders::from_environment();
  platform::protect_memory();
  editor::Api api(selected_profile(arguments), folders);
  proxy::Loop loop;
  std::optional<Redirect> redirect;
  const editor::Server server(loop, port, [&](std::string_view route, std::string_view body) {
    if (redirect) redirect->remove();  // The token has arrived.
    return api.answer(route, body);
  });
  stop_at_signal(loop);

  print(arguments.has("--json") ? fmt::format("{{\"url\":\"{}\"}}\n", server.url())
                                : server.url() + '\n');
  note(
      "the editor is at that address until you press Ctrl-C. Whoever has it can change your "
      "profiles.");
  if (!arguments.has("--no-open")) {
    const std::string problem = redirect.emplace(folders.state / "editor", server.url()).open();
    if (!problem.empty()) warn(problem);
  }
  loop.run();
  return 0;
}

}  // namespace

Command ui_command() {
  return {
      .name = "agent ui",
      .summary = "Edit a profile, watch running agents and answer them, in a browser",
      .options = with_profile_options({
          {"--port", "PORT", "Listen on this port of 127.0.0.1; any free one by default"},
          {"--no-open", "", "Only print the address"},
      }),
      .examples = {{"Open the editor", "stashbase agent ui"},
                   {"Start a new profile for this repository",
                    "stashbase agent ui --profile review"},
                   {"On a remote machine, behind ssh -L 7878:127.0.0.1:7878",
                    "stashbase agent ui --port 7878 --no-open"}},
      .run = ui,
  };
}

}  // namespace stashbase::cli
