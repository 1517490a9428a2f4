#include "launcher/live/control.h"

#include <fmt/format.h>

#include <algorithm>
#include <boost/json/value.hpp>
#include <stdexcept>
#include <tuple>

#include "launcher/live/allow.h"
#include "launcher/live/call.h"
#include "launcher/live/recall.h"
#include "policy/text.h"

namespace stashbase::launcher::live {
namespace {

using namespace std::chrono_literals;
using policy::printable;
using profiles::Folders;
using Outcome = Reloaded::Outcome;

constexpr auto kListTimeout = 2s;
constexpr auto kChangeTimeout = 10s;
constexpr const char* kSilent =
    "it did not answer. If it is suspended, it acts on this when it is resumed.";

struct Reply {
  std::string session;
  std::optional<Message> message;  // nothing if the run was silent
};

// All are asked before any is waited for, so that suspended runs cost one timeout between them.
std::vector<Reply> ask(const Folders& folders, const std::vector<std::string>& sessions,
                       const Message& request, std::chrono::seconds timeout) {
  const Deadline deadline = Deadline::clock::now() + timeout;
  std::vector<std::pair<std::string, proxy::Descriptor>> asked;
  for (const std::string& session : sessions) {
    auto socket = connect_to(folders.runs(), session);
    if (!socket) continue;
    send_message(*socket, request, deadline);
    asked.emplace_back(session, std::move(*socket));
  }
  std::vector<Reply> replies;
  for (const auto& [session, socket] : asked) {
    auto message = receive_message(socket, deadline);
    std::error_code ended;
    if (message || exists(folders.runs() / session, ended))
      replies.push_back({session, std::move(message)});
  }
  return replies;
}

// A change may take a run some time. One that cannot even give its status is not waited for.
std::vector<Reply> ask_for_change(const Folders& folders, const std::vector<std::string>& sessions,
                                  const Message& request) {
  std::vector<std::string> awake;
  std::vector<std::string> silent;
  for (const auto& [session, status] : ask(folders, sessions, {{"op", "status"}}, kListTimeout))
    (status ? awake : silent).push_back(session);
  std::vector<Reply> replies = ask(folders, awake, request, kChangeTimeout);
  for (Reply& reply : ask(folders, silent, request, 0s)) replies.push_back(std::move(reply));
  return replies;
}

Run suspended_run(const Folders& folders, const std::string& session) {
  Run run;
  run.session = session;
  run.suspended = true;
  const auto line = proxy::audit::session_start(folders.audit(), session);
  if (!line) return run;
  const proxy::audit::LoggedEvent start(*line);
  run.profile = start.text("profile");
  run.directory = start.text("directory");
  run.program = start.text("program");
  run.contained = start.raw("sandbox") == "true";
  if (const auto logged = run_of(start, folders)) run.file = logged->selection.policy_file;
  return run;
}

Held held_in(const Message& message) {
  Held held;
  held.id = text_in(message, "id");
  held.method = text_in(message, "method");
  held.host = text_in(message, "host");
  held.port = static_cast<std::uint16_t>(number_in(message, "port"));
  held.path = text_in(message, "path");
  held.secrets = texts_in(message, "secrets");
  held.operations = texts_in(message, "operations");
  held.rule = text_in(message, "rule");
  held.expires = number_in(message, "expires");
  return held;
}

Run run_in(const Message& status, const std::string& session) {
  Run run;
  run.session = session;
  run.profile = text_in(status, "profile");
  run.file = text_in(status, "file");
  run.fingerprint = text_in(status, "fingerprint");
  run.directory = text_in(status, "directory");
  run.program = text_in(status, "program");
  run.pid = number_in(status, "pid");
  run.started = number_in(status, "started");
  run.contained = flag_in(status, "contained");
  run.revoked = flag_in(status, "revoked");
  if (const auto* held = status.if_contains("held"); held != nullptr && held->is_array()) {
    for (const auto& item : held->get_array()) {
      if (item.is_object()) run.held.push_back(held_in(item.get_object()));
    }
  }
  return run;
}

std::vector<Reloaded> reload_in(const Folders& folders, const std::vector<std::string>& sessions,
                                const std::filesystem::path& file) {
  std::vector<Reloaded> results;
  const Message request{{"op", "reload"}, {"file", file.native()}};
  for (const auto& [session, message] : ask_for_change(folders, sessions, request)) {
    if (!message) {
      results.push_back({session, Outcome::kRefused, kSilent});
    } else if (!flag_in(*message, "unconcerned")) {
      results.push_back(reloaded_in(*message, session));
    }
  }
  return results;
}

[[noreturn]] void throw_not_waiting(std::string_view id) {
  throw std::runtime_error(fmt::format(
      "{} is not waiting for an answer. `stashbase agent approve --list` shows what is.",
      printable(id)));
}

}  // namespace

Message call(const Folders& folders, const std::string& session, const Message& request) {
  std::vector<Reply> replies = ask_for_change(folders, {session}, request);
  if (replies.empty()) {
    throw std::runtime_error(fmt::format(
        "no run {} is going. `stashbase agent sessions list`, outside the sandbox, shows those "
        "that are.",
        printable(session)));
  }
  auto& reply = replies.front().message;
  if (!reply) throw std::runtime_error(fmt::format("the run {}: {}", session, kSilent));
  if (reply->contains("error")) throw std::runtime_error(text_in(*reply, "error"));
  return std::move(*reply);
}

Message to_message(const Reloaded& reloaded) {
  Message message{{"session", reloaded.session}, {"outcome", name_of(reloaded.outcome)}};
  if (!reloaded.problem.empty()) message["error"] = reloaded.problem;
  message["needs_restart"] = array_of(reloaded.needs_restart);
  message["notes"] = array_of(reloaded.notes);
  return message;
}

Reloaded reloaded_in(const Message& reply, const std::string& session) {
  Reloaded reloaded{session, Outcome::kRefused};
  for (const Outcome outcome : {Outcome::kApplied, Outcome::kUnchanged}) {
    if (text_in(reply, "outcome") == name_of(outcome)) reloaded.outcome = outcome;
  }
  reloaded.problem = text_in(reply, "error");
  reloaded.needs_restart = texts_in(reply, "needs_restart");
  reloaded.notes = texts_in(reply, "notes");
  return reloaded;
}

std::string_view name_of(Outcome outcome) {
  constexpr std::string_view kNames[] = {"applied", "unchanged", "refused"};
  return kNames[static_cast<int>(outcome)];
}

std::string Reloaded::to_text() const {
  constexpr std::string_view kHeadlines[] = {"has the new policy.", "has this policy already.",
                                             "keeps its old policy:"};
  std::string text =
      fmt::format("The run {} {}\n", printable(session), kHeadlines[static_cast<int>(outcome)]);
  for (std::string_view rest = problem; !rest.empty();)
    text += fmt::format("  {}\n", printable(policy::take_until(rest, '\n')));
  for (const std::string& note : notes) text += fmt::format("  {}\n", printable(note));
  if (needs_restart.empty()) return text;
  return text +
         printable(fmt::format("  Only after a restart: {}", fmt::join(needs_restart, ", "))) +
         '\n';
}

std::vector<Run> list_runs(const Folders& folders) {
  std::vector<Run> runs = list_runs_even_suspended(folders);
  std::erase_if(runs, [](const Run& run) { return run.suspended; });
  return runs;
}

std::vector<Run> list_runs_even_suspended(const Folders& folders) {
  std::vector<Run> runs;
  for (const auto& [session, status] :
       ask(folders, sessions_in(folders.runs()), {{"op", "status"}}, kListTimeout)) {
    runs.push_back(status ? run_in(*status, session) : suspended_run(folders, session));
  }
  std::ranges::sort(runs, {}, [](const Run& run) { return std::tie(run.started, run.pid); });
  return runs;
}

std::vector<Reloaded> reload(const Folders& folders, const std::filesystem::path& file) {
  try {
    return reload_in(folders, sessions_in(folders.runs()), file);
  } catch (const std::system_error& error) {
    return {{"(any)", Outcome::kRefused, error.what()}};
  }
}

Reloaded reload(const Folders& folders, const Run& run) {
  const std::vector<Reloaded> results = reload_in(folders, {run.session}, run.file);
  return results.empty() ? Reloaded{run.session, Outcome::kRefused, "it has ended."} : results[0];
}

std::vector<Reloaded> answer(const Folders& folders, std::string_view held_id, Answer answer,
                             std::string_view by) {
  const std::string session = session_of(held_id);
  if (session.empty()) throw_not_waiting(held_id);
  std::vector<Reloaded> runs;
  if (answer == Answer::kAlways) {
    const Run run = run_in(call(folders, session, {{"op", "status"}}), session);
    if (std::ranges::count(run.held, held_id, &Held::id) == 0) throw_not_waiting(held_id);
    runs = accept(folders, propose(folders, held_id));
  }
  const char* word = answer == Answer::kDeny ? "deny" : answer == Answer::kRun ? "run" : "once";
  const Message reply =
      call(folders, session, {{"op", "answer"}, {"id", held_id}, {"answer", word}, {"by", by}});
  // A saved rule has usually let the request go already.
  if (!flag_in(reply, "answered") && answer != Answer::kAlways) throw_not_waiting(held_id);
  return runs;
}

void revoke(const Folders& folders, std::string_view session) {
  call(folders, std::string(session), {{"op", "revoke"}});
}

}  // namespace stashbase::launcher::live
