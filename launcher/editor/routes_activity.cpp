#include <algorithm>
#include <array>
#include <boost/json/parse.hpp>
#include <ctime>
#include <limits>
#include <map>

#include "launcher/editor/routes.h"

namespace stashbase::launcher::editor::routes {
namespace {

using Row = ActivityLog::Row;
using Outcome = ActivityLog::Outcome;

constexpr std::uint32_t kUsualEvents = 100;
constexpr std::uint32_t kMostEvents = 1000;
constexpr std::size_t kMostGroups = 50;
constexpr std::size_t kMostSessions = 100;
constexpr std::int64_t kBuckets = 60;
constexpr auto kOutcomes =
    std::to_array<std::string_view>({"allowed", "denied", "failed", "other"});

struct Counts {
  std::size_t allowed = 0;
  std::size_t denied = 0;
  std::size_t failed = 0;

  void add(Outcome outcome) {
    ++(outcome == Outcome::kAllowed ? allowed : outcome == Outcome::kDenied ? denied : failed);
  }
  void add(const Counts& other) {
    allowed += other.allowed;
    denied += other.denied;
    failed += other.failed;
  }
  std::size_t all() const { return allowed + denied + failed; }
  json::object to_json() const {
    return {{"allowed", allowed}, {"denied", denied}, {"failed", failed}};
  }
};

std::vector<std::string_view> parts_of(std::string_view joined) {
  std::vector<std::string_view> parts;
  while (!joined.empty()) parts.push_back(policy::take_until(joined, ','));
  return parts;
}

// The filters that hold for events, totals and timeline alike. Texts are compared once, not by row.
class Filter {
 public:
  Filter(const Members& query, const ActivityLog& log) {
    const std::string session = query.text_or("session");
    const std::string host = query.text_or("host");
    const std::string secret = query.text_or("secret");
    for (const auto& file : log.files())
      files_.push_back(session.empty() || file.session == session);
    for (const std::string& name : log.names()) {
      hosts_.push_back(host.empty() || name == host);
      secrets_.push_back(secret.empty() || std::ranges::count(parts_of(name), secret) > 0);
    }
    if (const auto seconds = query.number("seconds")) since_ = std::time(nullptr) - *seconds;
  }

  std::int64_t since() const { return since_; }
  bool passes(const Row& row) const {
    return row.milliseconds >= 1000 * since_ && files_[row.file] && hosts_[row.host] &&
           secrets_[row.secrets];
  }
  bool counts(const Row& row) const { return row.outcome != Outcome::kOther && passes(row); }

 private:
  std::vector<bool> files_;
  std::vector<bool> hosts_;
  std::vector<bool> secrets_;
  std::int64_t since_ = 0;
};

// A request with two secrets counts for both.
json::array busiest_json(const std::vector<Counts>& by_name, const ActivityLog& log) {
  std::map<std::string_view, Counts> merged;
  for (std::size_t name = 0; name < by_name.size(); ++name) {
    if (by_name[name].all() == 0) continue;
    for (const std::string_view part : parts_of(log.names()[name])) merged[part].add(by_name[name]);
  }
  std::vector<std::pair<std::string_view, Counts>> groups(merged.begin(), merged.end());
  std::ranges::stable_sort(groups, std::greater(), [](auto& group) { return group.second.all(); });
  groups.resize(std::min(groups.size(), kMostGroups));
  return array_of(groups, [](auto& group) {
    json::object result = group.second.to_json();
    result["name"] = group.first;
    return result;
  });
}

// Buckets begin at multiples of a round step, so that they hold still from one answer to the next.
json::object timeline_json(const Filter& filter, const ActivityLog& log, std::int64_t first,
                           std::int64_t last) {
  std::int64_t step = 0;
  for (const std::int64_t round : {1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200,
                                   10800, 21600, 43200, 86400}) {
    step = round;
    if (last / step - first / step < kBuckets) break;
  }
  while (last / step - first / step >= kBuckets) step *= 2;
  const std::int64_t start = first / step * step;
  std::vector<Counts> buckets(static_cast<std::size_t>((last - start) / step + 1));
  for (const Row& row : log.rows()) {
    if (filter.counts(row))
      buckets[static_cast<std::size_t>((row.milliseconds / 1000 - start) / step)].add(row.outcome);
  }
  json::object result = {{"start", start}, {"step", step}};
  result["buckets"] = array_of(buckets, [](const Counts& counts) { return counts.to_json(); });
  return result;
}

void add_totals(const Filter& filter, const ActivityLog& log, json::object& result) {
  Counts totals;
  std::vector<Counts> hosts(log.names().size());
  std::vector<Counts> secrets(log.names().size());
  std::int64_t first =
      filter.since() > 0 ? filter.since() : std::numeric_limits<std::int64_t>::max();
  std::int64_t last = filter.since() > 0 ? std::time(nullptr) : 0;
  for (const Row& row : log.rows()) {
    if (!filter.counts(row)) continue;
    totals.add(row.outcome);
    hosts[row.host].add(row.outcome);
    secrets[row.secrets].add(row.outcome);
    first = std::min(first, row.milliseconds / 1000);
    last = std::max(last, row.milliseconds / 1000);
  }
  if (last == 0) last = std::time(nullptr);
  result["totals"] = totals.to_json();
  result["hosts"] = busiest_json(hosts, log);
  result["secrets"] = busiest_json(secrets, log);
  result["timeline"] = timeline_json(filter, log, std::min(first, last - kBuckets + 1), last);
}

// A row's cursor is its place among all that were ever found, from 1.
void add_events(const Members& query, const Filter& filter, const ActivityLog& log,
                json::object& result) {
  std::optional<Outcome> wanted;
  if (query.has("outcome"))
    wanted = static_cast<Outcome>(query.choice("outcome", {kOutcomes.begin(), kOutcomes.end()}));
  const std::size_t limit = std::min(query.number("limit").value_or(kUsualEvents), kMostEvents);
  const std::size_t latest = log.dropped() + log.rows().size();
  const std::size_t after = std::max<std::size_t>(query.number("after").value_or(0), log.dropped());
  std::size_t before = latest + 1;
  if (const auto given = query.number("before"))
    before = std::clamp<std::size_t>(*given, 1, before);

  json::array events;
  bool more = false;
  for (std::size_t cursor = before - 1; cursor > after && !more; --cursor) {
    const Row& row = log.rows()[cursor - 1 - log.dropped()];
    if (!filter.passes(row) || (wanted && row.outcome != *wanted)) continue;
    more = events.size() == limit;
    json::error_code damaged;
    json::value event = json::parse(log.line_of(row), damaged);
    if (more || !event.is_object()) continue;
    event.get_object()["cursor"] = cursor;
    event.get_object()["outcome"] = kOutcomes.at(static_cast<std::size_t>(row.outcome));
    events.push_back(std::move(event));
  }
  result["events"] = std::move(events);
  result["more"] = more;
  result["cursor"] = latest;
}

json::array sessions_json(const ActivityLog& log) {
  std::vector<const ActivityLog::File*> files;
  for (const ActivityLog::File& file : log.files()) {
    if (!file.session.empty()) files.push_back(&file);
  }
  std::ranges::stable_sort(files, std::greater(), &ActivityLog::File::started);
  files.resize(std::min(files.size(), kMostSessions));
  return array_of(files, [](const ActivityLog::File* file) {
    return json::object{{"session", file->session},
                        {"profile", file->profile},
                        {"program", file->program},
                        {"started", file->started}};
  });
}

}  // namespace

json::object activity(const Call& call) {
  json::object result;
  result["runs"] = runs_json(call.folders);
  const auto lock = call.activity.catch_up();
  const Filter filter(call.request, call.activity);
  add_events(call.request, filter, call.activity, result);
  add_totals(filter, call.activity, result);
  result["sessions"] = sessions_json(call.activity);
  result["partial"] = call.activity.partial();
  return result;
}

}  // namespace stashbase::launcher::editor::routes
