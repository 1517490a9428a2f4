#include "launcher/seatbelt/profile.h"

#include <fmt/format.h>

#include <algorithm>

#include "launcher/embedded.h"
#include "launcher/sandbox/files.h"
#include "launcher/sandbox/own_home.h"
#include "launcher/seatbelt/syntax.h"

// Of the rules for one operation, the last that matches decides. So areas go from the shallowest to
// the deepest, and every deny follows every allow.
namespace stashbase::seatbelt {
namespace {

namespace fs = std::filesystem;
using Kind = sandbox::Area::Kind;
using Paths = std::set<fs::path>;
using sandbox::is_within;

// A hard link would give a file a second name, under other rules.
constexpr std::string_view kWriting = "file-write* file-link";
// On Linux the sandbox has its own of these.
constexpr const char* kSharedFolders[] = {"/dev", "/private/tmp", "/private/var/folders",
                                          "/private/var/run", "/private/var/tmp"};

std::string_view fixed_rules(std::string_view name) {
  const std::string file = fmt::format("seatbelt/{}.sb", name);
  return std::ranges::find(launcher::embedded_files(), file, &launcher::EmbeddedFile::name)->text;
}

void add_ancestors(fs::path path, Paths& ancestors) {
  while (path.has_relative_path()) ancestors.insert(path = path.parent_path());
}

class Compiler {
 public:
  Compiler(const sandbox::Launch& launch, const Surroundings& surroundings)
      : around_(surroundings), temporary_(real(around_.runtime_folder) / sandbox::kOwnTemporary) {
    areas_["/"] = Access::kRead;
    for (const char* folder : kSharedFolders) areas_[folder] = Access::kNone;
    for (const sandbox::Area& area : launch.areas) add_area(area);
    show(around_.runtime_folder, Access::kRead);
    show(temporary_, Access::kWrite);
    show(around_.runtime_folder / sandbox::kOwnHome, Access::kWrite);

    for (const sandbox::RuntimeFile& file : launch.files) {
      for (const fs::path& path : file.shown_at) close(path);
    }
    for (const fs::path& path : launch.hidden) hide(path);
    hide("/Library/Keychains");
    hide(around_.home / "Library/Keychains");
    for (const auto* list : {&launch.read_only, &launch.reserved}) {
      for (const fs::path& path : *list) read_only_.merge(spellings(path, around_.resolve));
    }
  }

  Profile write() && {
    profile_.text = fixed_rules("base");
    write_areas();
    section(fixed_rules("devices"));
    if (!around_.app.empty()) write_app();
    write_network();
    write_denies();
    section(fixed_rules("never"));
    const std::string ours = profile_.text;
    for (const CustomLayer& layer : around_.layers) {
      section("; A custom layer.\n");
      profile_.text += restrictions_of(
          layer, {ours, real(around_.home), real(around_.project), around_.resolve});
    }
    return std::move(profile_);
  }

 private:
  fs::path real(const fs::path& path) const { return unaliased(around_.resolve(path)); }

  void add_area(const sandbox::Area& area) {
    if (area.kind == Kind::kReadOnly) return show(area.path, Access::kRead);
    if (area.kind == Kind::kReadWrite) return show(area.path, Access::kWrite);
    if (area.source == area.path) return surface(area.path);
    const bool linked = around_.app.empty() && is_within(area.path, around_.home);
    if (linked && !area.source.empty()) surface(area.source);
    if (area.kind == Kind::kCopyOnWrite) {
      if (!linked) profile_.frozen.push_back(area.path);
      return show(area.path, Access::kRead);
    }
    if (area.kind == Kind::kPrivate && !linked) profile_.closed.push_back(area.path);
    areas_[real(area.path)] = Access::kNone;
    pinned_.merge(spellings(area.path, around_.resolve));
  }

  void surface(const fs::path& path) {
    surfaced_.insert(real(path));
    show(path, Access::kWrite);
  }

  void show(const fs::path& path, Access access) {
    areas_[real(path)] = access;
    if (access == Access::kRead) pinned_.insert(real(path));
    for (const fs::path& spelling : spellings(path, around_.resolve)) {
      if (spelling != real(path)) on_the_way_.insert(spelling);
      add_ancestors(spelling, on_the_way_);
    }
  }

  void close(const fs::path& path) {
    profile_.closed.push_back(path);
    hide(path);
  }

  void hide(const fs::path& path) {
    for (const fs::path& folder : spellings(path, around_.resolve)) {
      const auto is_below = [&](const fs::path& inner) {
        return inner != folder && is_within(inner, folder);
      };
      if (std::ranges::none_of(surfaced_, is_below)) {
        hidden_.insert(folder);
        continue;
      }
      // A final deny would take the surfaced folder along, so this one becomes an area.
      std::erase_if(areas_, [&](const auto& area) {
        return is_below(area.first) && std::ranges::none_of(surfaced_, [&](const fs::path& kept) {
                 return is_below(kept) && is_within(area.first, kept);
               });
      });
      areas_[folder] = Access::kNone;
      pinned_.insert(folder);
    }
  }

  void section(std::string_view text) { profile_.text += fmt::format("\n{}", text); }

  void rule(std::string_view action, std::string_view operations, std::string_view filter,
            const Paths& paths) {
    if (paths.empty()) return;  // Without a filter, the rule would match everything.
    profile_.text += fmt::format("({} {}", action, operations);
    for (const fs::path& path : paths) {
      profile_.text += fmt::format("{}({} {})", paths.size() == 1 ? " " : "\n  ", filter,
                                   string_literal(path.native()));
    }
    profile_.text += ")\n";
  }

  void write_areas() {
    section("; Files: a deeper folder overrides the one that holds it.\n");
    for (const auto& [path, access] : areas_) {
      const Access outer = path == "/" ? Access::kNone : profile_.access_to(path.parent_path());
      const auto change = [&, &here = path, inner = access](Access level, std::string_view what) {
        if ((inner >= level) == (outer >= level)) return;
        rule(inner >= level ? "allow" : "deny", what, "subpath", {here});
      };
      change(Access::kRead, "file-read*");
      change(Access::kWrite, kWriting);
    }
    std::erase_if(on_the_way_,
                  [&](const auto& path) { return profile_.access_to(path) != Access::kNone; });
    rule("allow", "file-read-metadata", "literal", on_the_way_);
  }

  void write_app() {
    section(fixed_rules("gui-app"));
    std::string pattern;
    for (const char c : around_.app) pattern += c == '.' ? "[.]" : std::string{c};
    const std::string caches =
        fmt::format("(regex {})",
                    string_literal("^/private/var/folders/[^/]+/[^/]+/[0CT]/" + pattern + "(/|$)"));
    profile_.text += fmt::format(
        "(allow file-read* file-write* file-issue-extension {0})\n"
        "(allow user-preference-read (preference-domain \"kCFPreferencesAnyApplication\"))\n"
        "(allow user-preference-read user-preference-write (preference-domain {1}))\n"
        "(allow mach-register mach-lookup (global-name-prefix {2}))\n",
        caches, string_literal(around_.app), string_literal(around_.app + '.'));
  }

  void write_network() {
    section("; The network: the proxy, the listed ports, and the agent's own Unix sockets.\n");
    std::set<std::uint16_t> reachable{around_.proxy_port};
    reachable.insert(around_.loopback_ports.begin(), around_.loopback_ports.end());
    reachable.insert(around_.published_ports.begin(), around_.published_ports.end());
    for (const std::uint16_t port : reachable) {
      profile_.text +=
          fmt::format("(allow network-outbound (remote tcp \"localhost:{}\"))\n", port);
    }
    for (const std::uint16_t port : around_.published_ports) {
      profile_.text +=
          fmt::format("(allow network-bind network-inbound (local tcp \"localhost:{}\"))\n", port);
    }
    profile_.text += fmt::format(
        "(allow network-bind network-inbound (local unix-socket (subpath {0})))\n"
        "(allow network-outbound (remote unix-socket (subpath {0})))\n",
        string_literal(temporary_.native()));
  }

  void write_denies() {
    section("; Hidden and read-only paths, and denied programs.\n");
    // An allow of file-read-metadata outranks a deny of file-read*, so it is named too.
    rule("deny", fmt::format("file-read* file-read-metadata process-exec {}", kWriting), "subpath",
         hidden_);
    rule("deny", kWriting, "subpath", read_only_);
    Paths programs;
    for (const fs::path& program : around_.denied_programs) programs.insert(real(program));
    rule("deny", fmt::format("process-exec file-read-data {}", kWriting), "literal", programs);

    Paths ancestors;
    for (const Paths* paths : {&hidden_, &read_only_, &pinned_, &programs}) {
      for (const fs::path& path : *paths) add_ancestors(path, ancestors);
    }
    std::erase_if(ancestors,
                  [&](const auto& path) { return profile_.access_to(path) != Access::kWrite; });
    if (ancestors.empty()) return;
    section(
        "; Rules go by name, so no folder above such a path may be moved away or into place.\n");
    rule("deny", "file-write-create file-write-unlink", "literal", ancestors);
  }

  const Surroundings& around_;
  const fs::path temporary_;
  Profile profile_;
  std::map<fs::path, Access>& areas_ = profile_.areas;
  Paths surfaced_;    // Shown even inside a hidden folder.
  Paths on_the_way_;  // Folders and links that lead to an area.
  Paths pinned_;      // Areas that are not writable.
  Paths hidden_;
  Paths read_only_;
};

}  // namespace

Access Profile::access_to(fs::path path) const {
  while (path.has_relative_path() && !areas.contains(path)) path = path.parent_path();
  return areas.at(path);
}

Profile compile(const sandbox::Launch& launch, const Surroundings& surroundings) {
  return Compiler(launch, surroundings).write();
}

}  // namespace stashbase::seatbelt
