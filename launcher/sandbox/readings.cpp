#include "launcher/sandbox/readings.h"

#include <fcntl.h>
#include <sys/syscall.h>

#include <algorithm>
#include <array>
#include <span>

#include "policy/text.h"

namespace stashbase::sandbox {
namespace {

using Arguments = std::span<const std::string>;

constexpr int kDeepest = 6;                   // The kernel follows five #! lines.
constexpr std::size_t kLongestShebang = 256;  // And reads this much of each.

// Each takes a script after its options.
constexpr std::array<std::string_view, 16> kInterpreters = {
    "node", "nodejs", "bun",  "python", "pypy", "ruby", "perl", "php",
    "sh",   "bash",   "dash", "ash",    "zsh",  "ksh",  "mksh", "fish"};
// Their short options whose value is the next argument.
constexpr std::string_view kTakeValue = "rCIWXoO";

bool is_interpreter(std::string_view name) {
  const std::string_view stem = name.substr(0, name.find_first_of("0123456789"));
  return std::ranges::find(kInterpreters, stem) != kInterpreters.end();
}

bool is_loader(std::string_view name) {
  return name.starts_with("ld") && name.find(".so") != std::string_view::npos;
}

bool is_toolbox(std::string_view name) { return name == "busybox" || name == "toybox"; }

std::string without_folder(const std::string& path) { return path.substr(path.rfind('/') + 1); }

CommandLine joined(const std::string& first, Arguments rest) {
  CommandLine line{first};
  line.insert(line.end(), rest.begin(), rest.end());
  return line;
}

class Readings {
 public:
  Readings(const TrappedCall& call, const InstalledTools& tools) : call_(call), tools_(tools) {}

  void add(const Executable& program, Arguments arguments, int depth) {
    const std::vector<std::string> names = names_of(program);
    for (const std::string& name : names) add_line(name, arguments);
    if (depth == kDeepest) return;
    if (std::ranges::any_of(names, is_loader)) add_loaded(arguments, depth + 1);
    const auto interpreter = std::ranges::find_if(names, is_interpreter);
    if (interpreter != names.end()) find_script(*interpreter, arguments);
    if (names.size() == 1 && is_toolbox(names.front()) && !arguments.empty()) {
      add_line(without_folder(arguments.front()), arguments.subspan(1));
    }
  }

  // The kernel starts a script's interpreter with no further call.
  void add_shebang(const Executable& script, const std::string& path, Arguments arguments,
                   int depth) {
    const std::string head = script.head(kLongestShebang);
    if (!head.starts_with("#!") || depth == kDeepest) return;
    const std::string_view line =
        policy::trimmed(std::string_view(head).substr(2, head.find('\n') - 2));
    const std::string name(line.substr(0, line.find_first_of(" \t")));
    const std::optional<Executable> interpreter = find(name);
    if (!interpreter) return;
    const std::string_view option = policy::trimmed(line.substr(name.size()));
    CommandLine passed = joined(path, arguments);
    if (!option.empty()) passed.emplace(passed.begin(), option);
    add(*interpreter, passed, depth + 1);
    add_shebang(*interpreter, name, passed, depth + 1);
  }

  void add_line(const std::string& name, Arguments arguments) {
    CommandLine line = joined(name, arguments);
    if (std::ranges::find(lines_, line) == lines_.end()) lines_.push_back(std::move(line));
  }

  std::vector<CommandLine> take() { return std::move(lines_); }

 private:
  std::vector<std::string> names_of(const Executable& program) const {
    std::vector<std::string> names = tools_.names_of(program);
    names.insert(names.end(), program.names.begin(), program.names.end());
    std::ranges::sort(names);
    names.erase(std::unique(names.begin(), names.end()), names.end());
    return names;
  }

  void add_script(const std::string& interpreter, const Executable& script, Arguments arguments) {
    for (const std::string& name : names_of(script)) {
      // The guard knows which tools are written in JavaScript, and that aws.js is not one.
      if (name.ends_with("js")) {
        add_line(interpreter, joined(name, arguments));
      } else {
        add_line(name, arguments);
      }
    }
  }

  // An argument need not be a path at all.
  std::optional<Executable> find(const std::string& path) const {
    try {
      std::optional<Executable> file = find_executable(call_, AT_FDCWD, path);
      if (file && S_ISREG(file->status.st_mode)) return file;
    } catch (const std::system_error& failure) {
      const int error = failure.code().value();
      if (error != ENAMETOOLONG && error != EACCES && error != ELOOP && error != EBADF) throw;
    }
    return std::nullopt;
  }

  void add_loaded(Arguments arguments, int depth) {
    for (std::size_t at = 0; at < arguments.size(); ++at) {
      const std::string& word = arguments[at];
      if (word == "--list" || word == "--verify") return;
      if (!word.starts_with("--")) {
        if (const auto program = find(word)) add(*program, arguments.subspan(at + 1), depth);
        return;
      }
      if (word != "--inhibit-cache" && word != "--") ++at;
    }
  }

  // Interpreters have too many options to list. Where a word may be one's value, it is read both as
  // that and as the script.
  void find_script(const std::string& interpreter, Arguments arguments) {
    bool maybe_value = false;
    for (std::size_t at = 0; at < arguments.size(); ++at) {
      const std::string& word = arguments[at];
      if (word.starts_with("--")) {
        maybe_value = word != "--" && word.find('=') == std::string::npos;
      } else if (word.starts_with('-')) {
        if (word.ends_with('c') || word.ends_with('m')) return;  // Code or a module follows.
        maybe_value = kTakeValue.find(word.back()) != std::string_view::npos;
      } else {
        std::optional<Executable> script = find(word);
        if (!script) script = find(word + ".js");
        if (script) add_script(interpreter, *script, arguments.subspan(at + 1));
        if (!std::exchange(maybe_value, false)) return;
      }
    }
  }

  const TrappedCall& call_;
  const InstalledTools& tools_;
  std::vector<CommandLine> lines_;
};

}  // namespace

std::vector<CommandLine> readings_of(const TrappedCall& call, const InstalledTools& tools) {
  const int shift = call.number() == SYS_execveat ? 1 : 0;
  const std::string path = call.text(shift);
  const std::optional<Executable> program =
      find_executable(call, shift == 1 ? call.integer(0) : AT_FDCWD, path);
  if (!program || !S_ISREG(program->status.st_mode) || (program->status.st_mode & 0111) == 0) {
    return {};
  }
  const std::vector<std::string> words = call.texts(shift + 1);
  const Arguments arguments = Arguments(words).subspan(words.empty() ? 0 : 1);
  Readings readings(call, tools);
  readings.add(*program, arguments, 0);
  readings.add_shebang(*program, path, arguments, 0);
  // A file that is many programs goes by this one.
  if (!words.empty()) readings.add_line(without_folder(words.front()), arguments);
  return readings.take();
}

}  // namespace stashbase::sandbox
