#include "proxy/api/mcp_list_filter.h"

#include <utility>

#include "policy/api/mcp.h"

namespace stashbase::proxy {
namespace {

constexpr std::string_view kData = "data:";
constexpr std::size_t kMaxExpandedBytes = std::size_t{64} << 20;

}  // namespace

std::unique_ptr<McpListFilter> McpListFilter::for_response(Head& head, const policy::Policy& policy,
                                                           const policy::Request& request) {
  if (!head.has_body || head.status / 100 != 2) return nullptr;
  const std::string type = policy::lowered(head.fields.find("content-type").value_or(""));
  const bool events = type.starts_with("text/event-stream");
  const auto& operations = request.facts.operations;
  const bool lists = std::ranges::any_of(operations, [](const policy::Operation& operation) {
    return policy::equal_ignoring_case(operation.name, policy::kMcpList);
  });
  // A stream that is resumed, and the one of the SSE transport, carry the answers to any request.
  if (!lists && !(events && request.methods.front() == "GET")) return nullptr;

  auto filter = std::make_unique<McpListFilter>(policy, request, events);
  const std::string coding = head.fields.joined("content-encoding");
  if (!coding.empty() && !policy::equal_ignoring_case(coding, "identity")) {
    filter->decoder_ = new_decoder(coding, false);
    if (!filter->decoder_)
      filter->problem_ = "its Content-Encoding is not gzip, deflate, br or zstd";
  }
  head.length.reset();
  head.fields.remove_if([](std::string_view field) {
    const std::string name = policy::lowered(field);
    return name == "content-encoding" || name == "content-md5" || name.ends_with("digest");
  });
  return filter;
}

std::string McpListFilter::pass(std::string_view bytes, bool last) {
  std::string out;
  if (!decoder_) add(std::exchange(bytes, {}), out);
  for (bool more = !bytes.empty(); more && problem_.empty();) {
    const Decoder::Step step = decoder_->decode(bytes);
    add(step.plain, out);
    if (step.corrupt) problem_ = "its compressed body is corrupt";
    if (out.size() > kMaxExpandedBytes) problem_ = "one piece of it expands beyond 64 MiB";
    more = step.more || !bytes.empty();
  }
  if (last) release(out);
  return out;
}

// Lines are passed on with "\n" as their end, which means the same to a client.
void McpListFilter::add(std::string_view plain, std::string& out) {
  while (!plain.empty()) {
    if (std::exchange(after_return_, false) && plain.front() == '\n') plain.remove_prefix(1);
    const std::size_t end = events_ ? plain.find_first_of("\r\n") : std::string_view::npos;
    const std::string_view piece = plain.substr(0, end);
    held_ += piece;
    in_line_ |= !piece.empty();
    oversized_ |= held_.size() > policy::kMaxToolListBytes;
    if (oversized_) out += std::exchange(held_, {});
    if (end == std::string_view::npos) return;
    after_return_ = plain[end] == '\r';
    plain.remove_prefix(end + 1);
    end_line(out);
  }
}

void McpListFilter::end_line(std::string& out) {
  held_ += '\n';
  const bool blank = !std::exchange(in_line_, false);
  // A comment on its own keeps the connection alive.
  if (blank || held_.starts_with(':')) release(out);
  if (blank) oversized_ = false;
}

void McpListFilter::release(std::string& out) {
  const std::string whole = std::exchange(held_, {});
  std::string data;
  std::string other_lines;
  for (std::string_view rest = events_ ? whole : std::string_view(); !rest.empty();) {
    const std::string_view line = policy::take_until(rest, '\n');
    if (line.starts_with(kData)) {
      data.append(line.substr(kData.size())) += '\n';
    } else if (!line.empty()) {
      other_lines.append(line) += '\n';
    }
  }
  const auto shorter =
      oversized_ ? std::nullopt : without_refused_tools(events_ ? data : whole, *policy_, request_);
  if (!shorter) {
    out += whole;
  } else {
    out += events_ ? other_lines + "data: " + *shorter + "\n\n" : *shorter;
  }
}

}  // namespace stashbase::proxy
