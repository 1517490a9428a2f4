#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <future>

#include "launcher/login/service.h"
#include "proxy/secrets/aws_key.h"
#include "proxy/secrets/formats.h"

namespace stashbase::launcher::login {
namespace {

constexpr const char* kConfigFile = "aws-config";
constexpr const char* kCredentialsFile = "aws-credentials";

constexpr const char* kPlaces[] = {"~/.aws",
                                   "$AWS_CONFIG_FILE",
                                   "$AWS_SHARED_CREDENTIALS_FILE",
                                   "$AWS_WEB_IDENTITY_TOKEN_FILE",
                                   "$AWS_LOGIN_CACHE_DIRECTORY",
                                   "$AWS_CONTAINER_AUTHORIZATION_TOKEN_FILE"};
// Each would lead an SDK to some other login.
constexpr const char* kOtherLogins[] = {"AWS_PROFILE",
                                        "AWS_DEFAULT_PROFILE",
                                        "AWS_SESSION_TOKEN",
                                        "AWS_SECURITY_TOKEN",
                                        "AWS_CREDENTIAL_EXPIRATION",
                                        "AWS_ROLE_ARN",
                                        "AWS_WEB_IDENTITY_TOKEN_FILE",
                                        "AWS_CONTAINER_CREDENTIALS_FULL_URI",
                                        "AWS_CONTAINER_CREDENTIALS_RELATIVE_URI",
                                        "AWS_CONTAINER_AUTHORIZATION_TOKEN",
                                        "AWS_CONTAINER_AUTHORIZATION_TOKEN_FILE"};

std::string first_set(std::initializer_list<const char*> names) {
  for (const char* name : names) {
    const char* value = std::getenv(name);
    if (value != nullptr && *value != '\0') return value;
  }
  return {};
}

// Whether it can stand in a header, and in a configuration file.
bool is_word(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, [](char c) { return c > ' ' && c < 0x7f; });
}

Credential credential_in(std::string_view json) {
  proxy::SecretValues values;
  try {
    values = proxy::secret_formats::read_json(json);
  } catch (const proxy::secret_formats::Malformed&) {
    values.clear();
  }
  const auto part = [&](const char* name) { return policy::trimmed(values[name].reveal()); };
  const proxy::aws::Key key{part("AccessKeyId"), part("SecretAccessKey"), part("SessionToken")};
  if (!is_word(key.id) || !is_word(key.secret) || !(key.token.empty() || is_word(key.token))) {
    return {.problem =
                "`aws configure export-credentials` printed no usable key. Run it yourself to see "
                "why"};
  }
  return {.value = key.packed(), .expires = time_in(part("Expiration")), .signs = true};
}

class Aws final : public Service {
 public:
  Aws(const profiles::Binding& secret, Tools& tools)
      : secret_(secret), tools_(tools), program_(tools.pin({"aws"}).front()) {
    for (const char* place : kPlaces) tools.hide(place);
  }

  Credential fetch(const profiles::Binding& /*secret*/, const std::stop_token& stop) override {
    // The CLI is slow to start, so both questions are asked at once.
    std::future<Fetched> region;
    if (!stop.stop_possible() && region_.empty()) {
      region = std::async(std::launch::async, [&] {
        return tools_.run({program_, "configure", "get", "region"}, stop);
      });
    }
    const Fetched exported = tools_.run({program_, "configure", "export-credentials"}, stop);
    if (region.valid()) region_ = region.get().value.reveal();
    if (exported.problem.empty()) return credential_in(exported.value.reveal());
    return {.problem = fmt::format("{}. Log in (`aws sso login` or `aws configure`) until `aws "
                                   "configure export-credentials` works; it needs version 2.9 or "
                                   "later of the CLI",
                                   exported.problem)};
  }

  void equip(const Setting& setting, sandbox::Launch& launch, Variables& variables) override {
    for (const char* name : kOtherLogins) variables.erase(name);
    variables["AWS_ACCESS_KEY_ID"] = variables["AWS_SECRET_ACCESS_KEY"] = secret_.placeholder;
    variables["AWS_CONFIG_FILE"] = setting.runtime_folder / kConfigFile;
    variables["AWS_SHARED_CREDENTIALS_FILE"] = setting.runtime_folder / kCredentialsFile;
    variables["AWS_EC2_METADATA_DISABLED"] = "true";
    if (is_word(region_)) variables["AWS_REGION"] = variables["AWS_DEFAULT_REGION"] = region_;
    launch.files.push_back({kConfigFile, configuration()});
    launch.files.push_back({kCredentialsFile, ""});
    std::ranges::move(files_named_in(credential_processes()), std::back_inserter(launch.read_only));
  }

  bool replaces(std::string_view variable) const override {
    return std::ranges::count(kOtherLogins, variable) > 0;
  }

 private:
  // Scripts that name the user's profile keep working. Left to itself, boto presigns with
  // version 2.
  std::string configuration() const {
    const std::string section = fmt::format(
        "aws_access_key_id = {0}\naws_secret_access_key = {0}\n{1}s3 =\n"
        "  signature_version = s3v4\n",
        secret_.placeholder, is_word(region_) ? fmt::format("region = {}\n", region_) : "");
    std::string text = "[default]\n" + section;
    const std::string profile = first_set({"AWS_PROFILE", "AWS_DEFAULT_PROFILE"});
    if (is_word(profile) && profile != "default")
      text += fmt::format("[profile {}]\n{}", profile, section);
    return text;
  }

  // A renewal runs these outside the sandbox. Any profile may be the source of the one in use.
  std::vector<std::string> credential_processes() const {
    std::vector<std::string> commands;
    for (const auto& [variable, usual] : {std::pair{"AWS_CONFIG_FILE", ".aws/config"},
                                          {"AWS_SHARED_CREDENTIALS_FILE", ".aws/credentials"}}) {
      std::string path = first_set({variable});
      if (path.starts_with("~/")) path.erase(0, 2);
      std::ifstream file(tools_.folders.home / (path.empty() ? usual : path));
      for (std::string line; std::getline(file, line);) {
        const std::size_t end = line.find_first_of("=:");
        if (end != std::string::npos &&
            policy::lowered(policy::trimmed(line.substr(0, end))) == "credential_process") {
          commands.emplace_back(policy::trimmed(line.substr(end + 1)));
        }
      }
    }
    return commands;
  }

  const profiles::Binding& secret_;
  const Tools& tools_;
  std::string program_;
  std::string region_ = first_set({"AWS_REGION", "AWS_DEFAULT_REGION"});
};

}  // namespace

std::unique_ptr<Service> aws_service(const profiles::Binding& secret, Tools& tools) {
  return std::make_unique<Aws>(secret, tools);
}

}  // namespace stashbase::launcher::login
