#include "proxy/http/http1_writer.h"

#include <fmt/compile.h>

namespace stashbase::proxy {
namespace {

std::string_view text_of(const fmt::memory_buffer& buffer) {
  return {buffer.data(), buffer.size()};
}

}  // namespace

void Http1Writer::head(const Head& head, Terms terms) {
  fmt::memory_buffer line;
  const fmt::appender out(line);
  if (head.status == 0) {
    fmt::format_to(out, FMT_COMPILE("{} {}{} HTTP/1.1\r\n"), head.method, terms.origin,
                   head.target);
    if (!terms.proxy_authorization.empty())
      fmt::format_to(out, "Proxy-Authorization: {}\r\n", terms.proxy_authorization);
  } else {
    fmt::format_to(out, FMT_COMPILE("HTTP/1.1 {} {}\r\n"), head.status, head.reason);
  }
  channel_.write(text_of(line));
  fields(head.fields);

  chunked_ = head.has_body && !head.length && terms.may_chunk && !terms.bodiless;
  if (head.length || (!head.has_body && !terms.bodiless && may_have_body(head.status))) {
    line.clear();
    fmt::format_to(out, FMT_COMPILE("Content-Length: {}\r\n"), head.length.value_or(0));
    channel_.write(text_of(line));
  }
  if (chunked_) channel_.write("Transfer-Encoding: chunked\r\n");
  if (head.websocket) {
    channel_.write("Connection: Upgrade\r\nUpgrade: websocket\r\n");
  } else if (terms.close) {
    channel_.write("Connection: close\r\n");
  }
  channel_.write("\r\n");
}

void Http1Writer::body(std::string_view bytes) {
  if (!chunked_ || bytes.empty()) return channel_.write(bytes);
  channel_.write(fmt::format(FMT_COMPILE("{:x}\r\n"), bytes.size()));
  channel_.write(bytes);
  channel_.write("\r\n");
}

void Http1Writer::end(const Fields& trailers) {
  if (!std::exchange(chunked_, false)) return;
  channel_.write("0\r\n");
  fields(trailers);
  channel_.write("\r\n");
}

void Http1Writer::fields(const Fields& fields) {
  fmt::memory_buffer lines;
  for (std::size_t i = 0; i < fields.size(); ++i) {
    fmt::format_to(fmt::appender(lines), FMT_COMPILE("{}: {}\r\n"), fields[i].name,
                   fields[i].value);
  }
  channel_.write(text_of(lines));
}

}  // namespace stashbase::proxy
