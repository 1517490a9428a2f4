#include "launcher/sandbox/layout.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <stdexcept>

#include "launcher/sandbox/files.h"

namespace stashbase::sandbox {
namespace {

namespace fs = std::filesystem;
using enum Mount::Kind;

constexpr const char* kDevices[] = {"/dev/null",   "/dev/zero",    "/dev/full",
                                    "/dev/random", "/dev/urandom", "/dev/tty"};

// These ask for no capability: being uid 0 is enough to reconfigure the host's kernel.
constexpr const char* kKernelSettings[] = {
    "/proc/sys",  "/proc/sysrq-trigger", "/proc/irq",      "/proc/bus",          "/proc/fs",
    "/proc/acpi", "/proc/asound",        "/proc/scsi",     "/proc/driver",       "/proc/mtrr",
    "/proc/spl",  "/proc/latency_stats", "/proc/pressure", "/proc/dynamic_debug"};

fs::path folder_in(const char* variable) {
  const char* value = std::getenv(variable);
  if (value == nullptr || value[0] != '/') return {};
  return (fs::path(value) / "").lexically_normal().parent_path();
}

// Even root gets no disk, console or other device of the host.
void plan_devices(MountPlan& plan, const Backstage& backstage) {
  plan.push_back({kEmpty, "/dev"});
  // Read-only stops chmod, not input and output.
  for (const char* device : kDevices) {
    plan.push_back({kReadOnlyBind, device, backstage.host(device)});
  }
  plan.insert(plan.end(), {{kTerminals, "/dev/pts"},
                           {kScratch, "/dev/shm"},
                           {kSymlink, "/dev/ptmx", "pts/ptmx"},
                           {kSymlink, "/dev/fd", "/proc/self/fd"},
                           {kSymlink, "/dev/stdin", "/proc/self/fd/0"},
                           {kSymlink, "/dev/stdout", "/proc/self/fd/1"},
                           {kSymlink, "/dev/stderr", "/proc/self/fd/2"}});
}

void plan_kernel_files(MountPlan& plan) {
  plan.push_back({kProcesses, "/proc"});
  // File modes keep every other user out, and a covered /proc would cost them something: the
  // kernel then lets no nested sandbox mount its own.
  if (geteuid() == 0) {
    for (const char* path : kKernelSettings) plan.push_back({kReadOnlyBind, path, path});
  }
  // A user's own control groups are writable, and can kill or freeze the host's processes.
  plan.push_back({kReadOnlyBind, "/sys", "/sys"});
}

}  // namespace

Places Places::find() {
  std::error_code error;
  Places places{.project = fs::current_path(error),
                .home = folder_in("HOME"),
                .temporary = folder_in("TMPDIR"),
                .user_runtime = folder_in("XDG_RUNTIME_DIR")};
  if (error) throw std::runtime_error("the current folder no longer exists: change to another");
  places.real_home = fs::canonical(places.home, error);
  return places;
}

bool is_private(const fs::path& path) {
  return std::ranges::any_of(std::array{"/tmp", "/run", "/dev/shm"}, [&](const char* folder) {
    return is_within(path, folder) && path != folder;
  });
}

MountPlan plan_layout(const Backstage& backstage) {
  MountPlan plan = {{kEmpty, "/run"},
                    {kReadOnlyBind, kRuntimeFolder, backstage.runtime_folder()},
                    {kScratch, "/tmp"}};
  plan_devices(plan, backstage);
  plan_kernel_files(plan);
  return plan;
}

void make_system_read_only(const Backstage& backstage) {
  make_all_read_only();
  for (const char* folder : kOwnFolders) make_writable(folder);
  make_writable(backstage.root());
}

}  // namespace stashbase::sandbox
