#include <fmt/core.h>

#include "launcher/login/service.h"
#include "policy/api/json.h"

namespace stashbase::launcher::login {
namespace {

constexpr const char* kFormat =
    "--format=value(credential.access_token,credential.token_expiry,"
    "configuration.properties.core.account,configuration.properties.core.project,"
    "configuration.properties.compute.region,configuration.properties.compute.zone)";
constexpr const char* kTokenFile = "gcloud-token";
constexpr const char* kCredentialsFile = "gcloud-credentials.json";

class Gcloud : public Service {
 public:
  Gcloud(const profiles::Binding& secret, Tools& tools)
      : tools_(tools),
        placeholder_(secret.placeholder),
        command_(tools.pin({"gcloud", "config", "config-helper", kFormat})) {
    tools.hide("~/.config/gcloud");
    tools.hide("$CLOUDSDK_CONFIG");
    tools.hide("$CLOUDSDK_AUTH_ACCESS_TOKEN_FILE");
    tools.hide("$CLOUDSDK_AUTH_CREDENTIAL_FILE_OVERRIDE");
  }

  Credential fetch(const profiles::Binding& /*secret*/, const std::stop_token& stop) override {
    // The run keeps its account, whichever the user switches to meanwhile.
    Variables more{{"CLOUDSDK_CORE_DISABLE_PROMPTS", "1"}};
    if (!account_.empty()) more["CLOUDSDK_CORE_ACCOUNT"] = account_;
    const Fetched printed = tools_.run(command_, stop, more);
    std::string_view rest = printed.value.reveal();
    const auto next = [&] { return policy::take_until(rest, '\t'); };
    Credential credential = bearer_token(printed, next(), "gcloud auth login");
    credential.expires = time_in(next());
    if (!stop.stop_possible()) {
      for (std::string* field : {&account_, &project_, &region_, &zone_}) *field = next();
    }
    return credential;
  }

  void equip(const Setting& setting, sandbox::Launch& launch, Variables& variables) override {
    // Python's SDK uses a token that it finds here, until the time that stands beside it.
    launch.files.push_back(
        {kCredentialsFile,
         fmt::format(R"({{"type":"authorized_user","client_id":"stashbase","client_secret":"none",)"
                     R"("refresh_token":"none","token":{},"expiry":"2100-01-01T00:00:00Z"}})",
                     policy::json_quoted(placeholder_))});
    launch.files.push_back({kTokenFile, placeholder_});
    variables["GOOGLE_APPLICATION_CREDENTIALS"] = setting.runtime_folder / kCredentialsFile;
    variables["GOOGLE_OAUTH_ACCESS_TOKEN"] = placeholder_;
    variables["CLOUDSDK_AUTH_ACCESS_TOKEN_FILE"] = setting.runtime_folder / kTokenFile;
    variables["CLOUDSDK_CONFIG"] = tools_.give_folder("gcloud", launch);
    variables["CLOUDSDK_CORE_CHECK_GCE_METADATA"] = "false";
    variables["CLOUDSDK_CORE_DISABLE_USAGE_REPORTING"] = "true";
    variables["CLOUDSDK_COMPONENT_MANAGER_DISABLE_UPDATE_CHECK"] = "true";
    for (const char* name :
         {"CLOUDSDK_ACTIVE_CONFIG_NAME", "CLOUDSDK_AUTH_ACCESS_TOKEN",
          "CLOUDSDK_AUTH_CREDENTIAL_FILE_OVERRIDE", "CLOUDSDK_AUTH_IMPERSONATE_SERVICE_ACCOUNT"}) {
      variables.erase(name);
    }
    for (const auto& [name, value] : {std::pair{"CLOUDSDK_CORE_ACCOUNT", account_},
                                      {"CLOUDSDK_CORE_PROJECT", project_},
                                      {"GOOGLE_CLOUD_PROJECT", project_},
                                      {"CLOUDSDK_COMPUTE_REGION", region_},
                                      {"CLOUDSDK_COMPUTE_ZONE", zone_}}) {
      if (!value.empty()) variables.try_emplace(name, value);
    }
  }

 private:
  Tools& tools_;
  std::string placeholder_;
  std::vector<std::string> command_;
  std::string account_;
  std::string project_;
  std::string region_;
  std::string zone_;
};

}  // namespace

std::unique_ptr<Service> gcloud_service(const profiles::Binding& secret, Tools& tools) {
  return std::make_unique<Gcloud>(secret, tools);
}

}  // namespace stashbase::launcher::login
