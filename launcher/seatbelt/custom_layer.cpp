#include "launcher/seatbelt/custom_layer.h"

#include <fmt/format.h>

#include <algorithm>

#include "launcher/seatbelt/syntax.h"
#include "policy/text.h"

namespace stashbase::seatbelt {
namespace {

using enum Form::Kind;

constexpr std::string_view kPathFilters[] = {"literal", "path", "subpath"};
constexpr std::string_view kOtherFilters[] = {"global-name",
                                              "global-name-prefix",
                                              "global-name-regex",
                                              "iokit-user-client-class",
                                              "ipc-posix-name",
                                              "local",
                                              "regex",
                                              "remote",
                                              "require-all",
                                              "require-any",
                                              "require-not",
                                              "sysctl-name",
                                              "sysctl-name-prefix",
                                              "target",
                                              "vnode-type",
                                              "xpc-service-name"};

bool is_among(std::string_view name, const auto& names) {
  return std::ranges::find(names, name) != std::end(names);
}

class Rewriter {
 public:
  explicit Rewriter(const LayerContext& context) : context_(context) {
    for (const Form& rule : read_forms(context.profile)) {
      if (rule.head() != "allow") continue;
      for (std::size_t i = 1; i < rule.items.size(); ++i) {
        if (rule.items[i].kind == kSymbol) allowed_.insert(rule.items[i].text);
      }
    }
  }

  Form rule(const Form& form) const {
    if (form.head() != "deny" || form.items.size() < 2 || form.items[1].kind != kSymbol) {
      throw SyntaxError(form.line,
                        "a layer only restricts, so each rule is (deny OPERATION FILTER...). To "
                        "allow more, change the profile");
    }
    Form checked{kList, {}, {form.items.front()}};
    for (std::size_t i = 1; i < form.items.size(); ++i) {
      const Form& item = form.items[i];
      if (item.kind == kString) {
        throw SyntaxError(item.line, R"(a path needs a filter, such as (subpath "/folder"))");
      }
      checked.items.push_back(value(item));
      if (item.kind == kSymbol) add_members(item.text, checked);
    }
    return checked;
  }

 private:
  // An allow of one operation outranks even a later deny of its whole family.
  void add_members(std::string_view family, Form& rule) const {
    if (!family.ends_with('*')) return;
    for (const std::string& operation : allowed_) {
      if (operation != family && operation.starts_with(family.substr(0, family.size() - 1))) {
        rule.items.push_back({kSymbol, operation});
      }
    }
  }

  Form value(const Form& form) const {
    if (form.kind != kList) return form;
    const std::string_view head = form.head();
    if (head == "param" || head == "string-append") return {kString, text_of(form)};
    const bool of_paths = is_among(head, kPathFilters);
    if (!of_paths && !is_among(head, kOtherFilters)) {
      throw SyntaxError(
          form.line, fmt::format("`{}` is no filter that a layer may use. Use one of: {}, {}", head,
                                 fmt::join(kPathFilters, ", "), fmt::join(kOtherFilters, ", ")));
    }
    Form filter{kList, {}, {form.items.front()}};
    for (std::size_t i = 1; i < form.items.size(); ++i) {
      if (of_paths) {
        add_path(form.items[i], filter);
      } else {
        filter.items.push_back(value(form.items[i]));
      }
    }
    return filter;
  }

  void add_path(const Form& form, Form& filter) const {
    std::string path = text_of(form);
    if (path == "~" || path.starts_with("~/")) path.replace(0, 1, context_.home.native());
    if (!path.starts_with('/')) {
      throw SyntaxError(form.line, fmt::format("\"{}\" would match nothing. Start it with / or ~/",
                                               policy::printable(path)));
    }
    for (const auto& spelling : spellings(path, context_.resolve)) {
      filter.items.push_back({kString, spelling});
    }
  }

  std::string text_of(const Form& form) const {
    if (form.kind == kString) return form.text;
    if (form.head() == "string-append") {
      std::string joined;
      for (std::size_t i = 1; i < form.items.size(); ++i) joined += text_of(form.items[i]);
      return joined;
    }
    if (form.head() == "param" && form.items.size() == 2) {
      if (form.items[1].text == "HOME") return context_.home;
      if (form.items[1].text == "PROJECT") return context_.project;
    }
    throw SyntaxError(form.line,
                      R"(expected a string, (param "HOME"), (param "PROJECT") or string-append)");
  }

  const LayerContext& context_;
  std::set<std::string> allowed_;
};

}  // namespace

std::string restrictions_of(const CustomLayer& layer, const LayerContext& context) {
  const Rewriter rewriter(context);
  try {
    std::string rules;
    for (const Form& form : read_forms(layer.text)) {
      if (written(form) != "(version 1)") rules += written(rewriter.rule(form)) + '\n';
    }
    return rules;
  } catch (const SyntaxError& error) {
    throw std::runtime_error(fmt::format("{}:{}: {}.", policy::printable(layer.file.native()),
                                         error.line, error.what()));
  }
}

}  // namespace stashbase::seatbelt
