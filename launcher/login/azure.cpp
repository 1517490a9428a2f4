#include <fmt/format.h>

#include <array>

#include "launcher/login/service.h"
#include "launcher/sandbox/files.h"
#include "policy/api/json.h"

namespace stashbase::launcher::login {
namespace {

using policy::json_quoted;

constexpr std::string_view kUser = "stashbase";
// The client that `az` signs in as, under which it looks for cached tokens.
constexpr std::string_view kClient = "04b07795-8ddb-461a-bbee-02f9e1bf7b46";

struct Audience {
  std::string_view secret;
  const char* resource;
  std::string_view scopes;  // every way in which clients ask for it
  std::string subscription;
  std::string tenant;
};

class Azure : public Service {
 public:
  explicit Azure(Tools& tools)
      : tools_(tools),
        command_(tools.pin({"az", "account", "get-access-token", "--output", "tsv", "--query",
                            "[[accessToken,expiresOn,subscription,tenant]]"})) {
    tools.hide("~/.azure");
    tools.hide("$AZURE_CONFIG_DIR");
  }

  Credential fetch(const profiles::Binding& secret, const std::stop_token& stop) override {
    Audience& audience = *std::ranges::find(audiences_, secret.name, &Audience::secret);
    std::vector<std::string> command = command_;
    command.insert(command.end(), {"--resource", audience.resource});
    // The run keeps its account, whichever the user switches to meanwhile.
    if (!audience.subscription.empty()) {
      command.insert(command.end(), {"--subscription", audience.subscription});
    }
    const Fetched printed = tools_.run(command, stop, {{"AZURE_CORE_COLLECT_TELEMETRY", "no"}});
    std::string_view rest = printed.value.reveal();
    const auto next = [&] { return policy::take_until(rest, '\t'); };
    Credential credential = bearer_token(printed, next(), "az login");
    credential.expires = time_in(next());
    if (!stop.stop_possible() && credential.problem.empty()) {
      audience.subscription = next();
      audience.tenant = next();
    }
    return credential;
  }

  // The SDKs and Terraform ask `az` for their tokens, and it finds placeholders in its cache.
  void equip(const Setting& setting, sandbox::Launch& launch, Variables& variables) override {
    const std::filesystem::path folder = tools_.give_folder("azure", launch);
    const Audience& main = audiences_.front();
    sandbox::write_file(
        folder / "azureProfile.json",
        fmt::format(R"({{"installationId":"{0}","subscriptions":[{{"id":{1},"name":{1},)"
                    R"("state":"Enabled","user":{{"name":"{0}","type":"user"}},"isDefault":true,)"
                    R"("tenantId":{2},"homeTenantId":{2},"environmentName":"AzureCloud"}}]}})",
                    kUser, json_quoted(main.subscription), json_quoted(main.tenant)));
    sandbox::write_file(folder / "msal_token_cache.json", token_cache(setting.profile));
    variables["AZURE_CONFIG_DIR"] = folder;
    variables["AZURE_CORE_COLLECT_TELEMETRY"] = "no";
    variables.try_emplace("AZURE_SUBSCRIPTION_ID", main.subscription);
    variables.try_emplace("ARM_SUBSCRIPTION_ID", main.subscription);
    // Otherwise Terraform starts by registering providers, which is a write.
    variables.try_emplace("ARM_RESOURCE_PROVIDER_REGISTRATIONS", "none");
  }

 private:
  std::string token_cache(const profiles::Profile& profile) const {
    const std::string owner = fmt::format(
        R"("home_account_id":"{}","environment":"login.microsoftonline.com","realm":{})", kUser,
        json_quoted(audiences_.front().tenant));
    std::vector<std::string> tokens;
    for (const Audience& audience : audiences_) {
      if (audience.tenant.empty()) continue;
      const auto secret =
          std::ranges::find(profile.secrets, audience.secret, &profiles::Binding::name);
      tokens.push_back(fmt::format(
          R"("{}":{{{},"credential_type":"AccessToken","token_type":"Bearer","client_id":"{}",)"
          R"("target":"{}","secret":{},"cached_at":"0","expires_on":"4102444800",)"
          R"("extended_expires_on":"4102444800"}})",
          audience.secret, owner, kClient, audience.scopes, json_quoted(secret->placeholder)));
    }
    return fmt::format(R"({{"Account":{{"{0}":{{{1},"username":"{0}","local_account_id":"{0}",)"
                       R"("authority_type":"MSSTS"}}}},"AccessToken":{{{2}}}}})",
                       kUser, owner, fmt::join(tokens, ","));
  }

  Tools& tools_;
  std::vector<std::string> command_;
  std::array<Audience, 3> audiences_{{
      {"AZURE_LOGIN", "https://management.core.windows.net/",
       "https://management.core.windows.net//.default https://management.core.windows.net/.default "
       "https://management.azure.com//.default https://management.azure.com/.default"},
      {"AZURE_GRAPH_LOGIN", "https://graph.microsoft.com/",
       "https://graph.microsoft.com//.default https://graph.microsoft.com/.default"},
      {"AZURE_LOGS_LOGIN", "https://api.loganalytics.io",
       "https://api.loganalytics.io//.default https://api.loganalytics.io/.default"},
  }};
};

}  // namespace

std::unique_ptr<Service> azure_service(const profiles::Binding& /*secret*/, Tools& tools) {
  return std::make_unique<Azure>(tools);
}

}  // namespace stashbase::launcher::login
