#include "launcher/login/service.h"

namespace stashbase::launcher::login {
namespace {

class Github : public Service {
 public:
  Github(const profiles::Binding& secret, Tools& tools)
      : tools_(tools),
        placeholder_(secret.placeholder),
        command_(tools.pin({"gh", "auth", "token", "--hostname", "github.com"})) {
    tools.hide("~/.config/gh");
    tools.hide("$GH_CONFIG_DIR");
  }

  Credential fetch(const profiles::Binding& /*secret*/, const std::stop_token& stop) override {
    const Fetched printed = tools_.run(command_, stop);
    return bearer_token(printed, printed.value.reveal(), "gh auth login");
  }

  // Git needs nothing: the proxy offers it the placeholder.
  void equip(const Setting& /*setting*/, sandbox::Launch& launch, Variables& variables) override {
    // One that the profile binds itself stays.
    variables.try_emplace("GH_TOKEN", placeholder_);
    variables.try_emplace("GITHUB_TOKEN", placeholder_);
    variables["GH_CONFIG_DIR"] = tools_.give_folder("gh", launch);
    variables["GH_NO_UPDATE_NOTIFIER"] = "1";
  }

 private:
  Tools& tools_;
  std::string placeholder_;
  std::vector<std::string> command_;
};

}  // namespace

std::unique_ptr<Service> github_service(const profiles::Binding& secret, Tools& tools) {
  return std::make_unique<Github>(secret, tools);
}

}  // namespace stashbase::launcher::login
