#include "profiles/learn/rewrite.h"

#include <fmt/core.h>

#include <algorithm>
#include <boost/json/value.hpp>
#include <map>
#include <ranges>

#include "profiles/edit/edit.h"
#include "profiles/edit/outline.h"

namespace stashbase::profiles::learn {
namespace {

namespace json = boost::json;

json::object rule_of(const Grant& grant) {
  const bool of_secret = !grant.secret.empty();
  json::object rule;
  const auto add = [&](const std::string& key, const std::set<std::string>& values) {
    if (values.empty()) return;
    rule[of_secret ? key + 's' : key] = values.size() == 1 && !of_secret
                                            ? json::value(*values.begin())
                                            : json::array(values.begin(), values.end());
  };
  if (of_secret) rule["effect"] = "allow";
  add(of_secret ? "host" : "endpoint", {grant.authority.to_string()});
  add("method", grant.methods);
  add("path", grant.paths);
  add("operation", grant.operations);
  add("resource", grant.resources);
  if (!of_secret) rule["action"] = "allow";
  return rule;
}

class Rewriter {
 public:
  Rewriter(std::string_view text, const policy::Rules& rules) : text_(text), rules_(rules) {}

  void remove(const std::set<std::string>& keys) {
    const json::object outline = edit::outline(text_);
    // From the last, so that no index shifts.
    const auto remove_from = [&](const json::value& list) {
      for (const json::value& rule : std::views::reverse(list.as_array())) {
        const json::array& path = rule.at("path").as_array();
        const std::string key =
            fmt::format("{}.{}.rules[{}]", path.at(0).as_string().c_str(),
                        path.at(1).as_string().c_str(), path.at(3).to_number<std::size_t>());
        if (keys.contains(key)) edits_.push_back(json::object{{"op", "remove"}, {"path", path}});
      }
    };
    remove_from(outline.at("rules"));
    for (const json::value& secret : outline.at("secrets").as_array()) {
      const std::string name = secret.at("name").as_string().c_str();
      const std::size_t before = edits_.size();
      remove_from(secret.at("rules"));
      // Beside rules, `hosts` is ignored. It must not come into force when they go.
      if (edits_.size() > before || keys.contains("secrets." + name + ".hosts")) remove_hosts(name);
    }
    if (keys.contains("egress_hosts")) {
      edits_.push_back(json::object{{"op", "remove"}, {"path", json::array{"egress_hosts"}}});
    }
    apply();
  }

  void add(const std::vector<Grant>& grants) {
    const json::object outline = edit::outline(text_);
    std::map<std::string, std::string> groups;
    for (const Grant& grant : grants) {
      if (!grant.secret.empty()) {
        keep_hosts(grant.secret);
        insert({"secrets", grant.secret, "rules"}, rule_of(grant));
        continue;
      }
      std::string& group = groups[grant.authority.host];
      if (group.empty()) group = group_for(grant.authority.host, outline);
      insert({"network", group, "rules"}, rule_of(grant));
    }
    apply();
  }

  std::string text() && { return std::move(text_); }

 private:
  void insert(json::array list, json::object rule) {
    edits_.push_back(
        json::object{{"op", "insert"}, {"path", std::move(list)}, {"value", std::move(rule)}});
  }

  bool remove_hosts(const std::string& secret) {
    if (!without_hosts_.insert(secret).second) return false;
    edits_.push_back(
        json::object{{"op", "remove"}, {"path", json::array{"secrets", secret, "hosts"}}});
    return true;
  }

  // With a first rule, `hosts` would be ignored, so it becomes a rule too.
  void keep_hosts(const std::string& secret) {
    const auto& rules =
        std::ranges::find(rules_.secrets, secret, &policy::SecretRules::name)->rules;
    if (rules.empty() || !rules[0].origin.key.ends_with(".hosts") || !remove_hosts(secret)) return;
    json::array hosts;
    for (const policy::HostPattern& host : rules[0].hosts) hosts.emplace_back(host.to_string());
    insert({"secrets", secret, "rules"}, {{"effect", "allow"}, {"hosts", std::move(hosts)}});
  }

  // A group that is there already may stand before a deny. A new one comes after all.
  std::string group_for(std::string name, const json::object& outline) const {
    std::ranges::replace_if(
        name, [](char c) { return c == '.' || c == ':'; }, '-');
    const bool order_counts = std::ranges::any_of(rules_.network, [](const policy::Rule& rule) {
      return rule.origin.key.starts_with("network.") &&
             (rule.action != policy::Action::kAllow || rule.terms);
    });
    const auto is_taken = [&](const std::string& group) {
      return std::ranges::any_of(outline.at("groups").as_array(), [&](const json::value& other) {
        return other.at("name").as_string() == group;
      });
    };
    std::string group = name;
    for (int i = 2; order_counts && is_taken(group); ++i) group = fmt::format("{}-{}", name, i);
    return group;
  }

  void apply() {
    for (std::size_t done = 0; done < edits_.size(); done += edit::kMaxEdits) {
      const std::size_t count = std::min(edit::kMaxEdits, edits_.size() - done);
      text_ = edit::apply_edits(text_,
                                json::array(edits_.begin() + done, edits_.begin() + done + count));
    }
    edits_.clear();
  }

  std::string text_;
  const policy::Rules& rules_;
  json::array edits_;
  std::set<std::string> without_hosts_;
};

}  // namespace

std::string rewrite(std::string_view text, const policy::Rules& rules,
                    const std::set<std::string>& removed, const std::vector<Grant>& grants) {
  Rewriter rewriter(text, rules);
  rewriter.remove(removed);
  rewriter.add(grants);
  return std::move(rewriter).text();
}

}  // namespace stashbase::profiles::learn
