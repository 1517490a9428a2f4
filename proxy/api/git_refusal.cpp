#include <fmt/format.h>

#include "policy/api/git.h"
#include "policy/api/json.h"
#include "proxy/api/refusals.h"
#include "proxy/local_reply.h"

namespace stashbase::proxy {
namespace {

namespace git = policy::git;

constexpr std::string_view kFlush = "0000";
constexpr char kDataBand = 1;
constexpr char kMessageBand = 2;
// What fits a packet of the smaller side-band.
constexpr std::size_t kBandBytes = 995;

std::string packet(std::string_view text) { return fmt::format("{:04x}{}", text.size() + 4, text); }

std::string in_band(char band, std::string_view text) {
  std::string packets;
  for (std::size_t at = 0; at < text.size(); at += kBandBytes)
    packets += packet(fmt::format("{}{}", band, text.substr(at, kBandBytes)));
  return packets;
}

std::string report_status(const git::Push& push, const Refusal& refusal) {
  const std::string_view denied =
      refusal.operation ? std::string_view(refusal.operation->resource) : "";
  const bool banded = push.asks_for("side-band");
  const std::string_view own = banded ? "stashbase: not allowed by the profile" : refusal.text;
  std::string report = packet("unpack ok\n");
  for (const git::Push::Command& command : push.commands) {
    const bool is_cause = denied.empty() || denied == command.ref;
    report += packet(fmt::format(
        "ng {} {}\n", command.ref,
        is_cause ? own.substr(0, kBandBytes) : "stashbase: another ref of this push was refused"));
  }
  report += kFlush;
  if (!banded) return report;
  return fmt::format("{}{}{}", in_band(kMessageBand, fmt::format("{}\n", refusal.text)),
                     in_band(kDataBand, report), kFlush);
}

bool send(Stream& client, int status, std::string_view type, std::string_view body) {
  send_whole(client, {.status = status}, type, body);
  return true;
}

}  // namespace

bool refuse_git(Stream& client, const Refusal& refusal) {
  const git::Endpoint endpoint = git::endpoint_of(refusal.message.request);
  // Git shows the body of an error only here, and only if it is plain text.
  if (endpoint == git::Endpoint::kRefs) {
    return send(client, kDeniedStatus, "text/plain; charset=utf-8",
                fmt::format("{}\n", refusal.text));
  }
  if (endpoint == git::Endpoint::kLfsBatch) {
    return send(client, kDeniedStatus, git::kLfsType,
                fmt::format(R"({{"message":{}}})", policy::json_quoted(refusal.text)));
  }
  if (endpoint != git::Endpoint::kPush) return false;
  const git::Push push = git::read_push(refusal.message);
  // Without a report, git would take a 200 for success.
  if (!push.complete || !push.problem.empty() || !push.asks_for("report-status")) return false;
  return send(client, 200, "application/x-git-receive-pack-result", report_status(push, refusal));
}

}  // namespace stashbase::proxy
