#include "launcher/run/toolchains.h"

#include <algorithm>
#include <array>
#include <fstream>

#include "policy/files.h"

namespace stashbase::launcher {
namespace {

namespace fs = std::filesystem;

constexpr int kMostLinks = 16;

bool is_present(const fs::path& path) {
  std::error_code absent;
  return fs::exists(path, absent);
}

// The program that the first line of a script names.
fs::path interpreter_of(const fs::path& script) {
  std::error_code absent;
  if (!fs::is_regular_file(script, absent)) return {};
  std::array<char, 256> start{};
  std::ifstream(script).read(start.data(), start.size() - 1);
  std::string_view line = start.data();
  if (!line.starts_with("#!")) return {};
  line = policy::trimmed(line.substr(2));
  return line.substr(0, line.find_first_of(" \t\r\n"));
}

class Finder {
 public:
  explicit Finder(const ToolSearch& search) : search_(search) {}

  void show(const fs::path& path) {
    if (is_wanted(path) && !is_general(path) && is_present(path)) shown_.push_back(path);
  }

  void add_folder_of_programs(const fs::path& folder) {
    if (!folder.is_absolute() || search_.is_agents(folder) || is_shown(folder)) return;
    std::error_code error;
    const fs::path real = fs::canonical(folder, error);
    if (error) return;
    // The system's own folders are large, and their links stay within the system.
    if (!is_wanted(folder) && !is_wanted(real) && folder != "/usr/local/bin") return;
    show_installation(real);
    const bool is_installation = is_shown(real.parent_path());
    show(folder);
    if (is_installation) return;
    for (const fs::directory_entry& entry : fs::directory_iterator(real, error)) {
      if (entry.is_symlink(error)) add_program(entry.path());
    }
  }

  void add_program(fs::path file) {
    for (int links = 0; links < kMostLinks && file.is_absolute(); ++links) {
      if (search_.is_agents(file)) return;
      std::error_code error;
      // A link to a folder is no program, and may lead anywhere.
      if (links == 0 && !fs::is_regular_file(file, error)) return;
      if (is_wanted(file) && holds_programs(file.parent_path()))
        show_installation(file.parent_path());
      show(file);
      const fs::path target = fs::read_symlink(file, error);
      if (error) return;
      file = (fs::canonical(file.parent_path(), error) / target).lexically_normal();
    }
  }

  std::vector<fs::path> take() { return std::move(shown_); }

 private:
  static fs::path packages_around(const fs::path& folder) {
    fs::path outermost;
    for (const fs::path& part : folder) {
      outermost /= part;
      if (part == "node_modules") return outermost;
    }
    return {};
  }

  // Unlike a folder in which a program merely lies, such as ~/Downloads.
  static bool holds_programs(const fs::path& folder) {
    return folder.filename() == "bin" || !packages_around(folder).empty() ||
           is_present(folder / "node_modules") || is_present(folder / "_internal");
  }

  void show_installation(const fs::path& programs) {
    if (const fs::path packages = packages_around(programs); !packages.empty())
      return show(packages);
    const fs::path prefix = programs.parent_path();
    const bool is_prefix = !is_general(prefix) && is_wanted(prefix) &&
                           (programs.filename() == "bin" || programs.filename() == "condabin");
    // A checkout is someone's work, with their files beside the program.
    if (is_prefix && !is_present(prefix / ".git") &&
        (is_present(prefix / "lib") || is_present(prefix / "libexec"))) {
      return show(prefix);
    }
    show(programs);
    if (!is_prefix) return;
    for (const char* name : {"lib", "libexec", "share", "packages"}) show(prefix / name);
  }

  // A folder that holds far more than one tool.
  bool is_general(const fs::path& path) const {
    const fs::path& home = search_.folders.home;
    return policy::lies_in(home.native(), path.native()) || path == home / ".local" ||
           path == home / ".local/share" || path == home / ".config" || path.parent_path() == "/" ||
           path.parent_path() == "/home" || path.parent_path() == "/run/user";
  }

  bool is_shown(const fs::path& path) const {
    return std::ranges::any_of(shown_, [&](const fs::path& folder) {
      return policy::lies_in(path.native(), folder.native());
    });
  }

  bool is_wanted(const fs::path& path) const {
    return search_.needs_showing(path) && !search_.is_agents(path) && !is_shown(path);
  }

  const ToolSearch& search_;
  std::vector<fs::path> shown_;
};

}  // namespace

std::vector<fs::path> find_toolchains(const ToolSearch& search) {
  Finder finder(search);
  for (const fs::path& folder : search.known) finder.show(folder);
  for (std::string_view rest = search.path_variable; !rest.empty();) {
    const std::string_view entry = policy::take_until(rest, ':');
    if (entry.starts_with('/')) finder.add_folder_of_programs(search.folders.absolute(entry));
  }
  for (const fs::path& program : search.programs) {
    finder.add_program(program);
    if (!search.is_agents(program)) finder.add_program(interpreter_of(program));
  }
  return finder.take();
}

}  // namespace stashbase::launcher
