#include "proxy/http/http1_reader.h"

#include <boost/beast/http/basic_parser.hpp>
#include <optional>
#include <variant>

#include "policy/request.h"
#include "policy/text.h"

namespace stashbase::proxy {
namespace {

namespace http = boost::beast::http;
using Error = boost::beast::error_code;
using Text = boost::beast::string_view;
using Event = Http1Reader::Event;
using policy::equal_ignoring_case;

// What the parser has found in the current message.
struct Message {
  Head head;
  Fields trailers;
  std::string connection;
  std::string proxy_authorization;
  std::string keep_alive_terms;
  std::string_view body;
  std::string_view refusal;
  bool http10 = false;
  bool keep_alive = false;
  bool has_length = false;

  void start(int version) {
    head.clear();
    trailers.clear();
    connection.clear();
    proxy_authorization.clear();
    keep_alive_terms.clear();
    http10 = version == 10;
    has_length = false;
  }

  void add(http::field known, std::string_view name, std::string_view value, Fields& to) {
    switch (known) {
      case http::field::content_length:
        if (!head.method.empty() &&
            (std::exchange(has_length, true) || !std::ranges::all_of(value, policy::is_digit))) {
          refusal = "it states its length more than once";
        }
        break;
      case http::field::transfer_encoding:
        if (http10 || !equal_ignoring_case(value, "chunked")) {
          refusal = "its Transfer-Encoding is not HTTP/1.1's plain \"chunked\"";
        }
        break;
      case http::field::connection:
        connection.append(value).append(",");
        break;
      case http::field::upgrade:
        head.websocket = equal_ignoring_case(value, "websocket");
        break;
      case http::field::proxy_authorization:
        proxy_authorization = value;
        break;
      case http::field::keep_alive:
        keep_alive_terms = value;
        break;
      case http::field::proxy_connection:
      case http::field::http2_settings:
        break;
      case http::field::te:
        if (lists_token(value, "trailers")) to.add(name, "trailers");
        break;
      default:
        to.add(name, value);
    }
  }

  void finish_head() {
    const bool may_upgrade = head.status == 0 ? !http10 && !head.has_body : head.status == 101;
    head.websocket = head.websocket && may_upgrade && lists_token(connection, "upgrade");
    if (connection.empty()) return;
    head.fields.remove_if([&](std::string_view name) {
      return lists_token(connection, name) && !equal_ignoring_case(name, "te");
    });
  }
};

template <bool IsRequest>
class Parser final : public http::basic_parser<IsRequest> {
 public:
  Parser(Message& message, bool bodiless) : message_(message) {
    this->header_limit(kMaxHeadBytes);
    this->body_limit(boost::none);
    this->skip(bodiless);
  }

 private:
  void on_request_impl(http::verb, Text method, Text target, int version, Error&) override {
    message_.start(version);
    message_.head.method = method;
    message_.head.target = target;
  }
  void on_response_impl(int status, Text reason, int version, Error&) override {
    message_.start(version);
    message_.head.status = status;
    message_.head.reason = reason;
  }
  void on_field_impl(http::field known, Text name, Text value, Error&) override {
    message_.add(known, name, value,
                 this->is_header_done() ? message_.trailers : message_.head.fields);
  }
  void on_header_impl(Error&) override {
    if (const auto length = this->content_length()) message_.head.length = *length;
    message_.head.has_body = !this->is_done();
    message_.keep_alive = this->keep_alive();
  }
  std::size_t on_body_impl(Text bytes, Error&) override { return (message_.body = bytes).size(); }
  std::size_t on_chunk_body_impl(std::uint64_t, Text bytes, Error& error) override {
    return on_body_impl(bytes, error);
  }
  void on_body_init_impl(const boost::optional<std::uint64_t>&, Error&) override {}
  void on_chunk_header_impl(std::uint64_t, Text, Error&) override {}
  void on_finish_impl(Error&) override {}

  Message& message_;
};

}  // namespace

class Http1Reader::State {
 public:
  explicit State(Kind kind) : requests_(kind == Kind::kRequests) {}

  Step next(std::string_view& input) {
    if (complete) {
      complete = in_body_ = false;
      return {Event::kEnd};
    }
    if (in_body_) return read_body(input);
    if (const auto unready = find_head(input)) return *unready;
    requests_ ? void(parser_.emplace<1>(message, false))
              : void(parser_.emplace<0>(message, bodiless));
    std::string_view head = input.substr(0, scanned_);
    input.remove_prefix(std::exchange(scanned_, 0));
    if (const auto failed = put(head)) return *failed;
    if (!head.empty()) return {Event::kMalformed, "its head is incomplete"};
    if (message.head.fields.size() > kMaxFields || message.connection.size() > kMaxFields) {
      return {Event::kTooLarge};
    }
    message.finish_head();
    in_body_ = true;
    return {Event::kHead};
  }

  bool ends_at_close() const {
    return in_body_ && std::visit([](auto& parser) { return parser.need_eof(); }, parser_);
  }

  Message message;
  bool bodiless = false;
  bool complete = false;

 private:
  // Leaves the head's size in scanned_. Beast would wait for ever on bare line feeds or on another
  // protocol's greeting, and would accept folded lines.
  std::optional<Step> find_head(std::string_view& input) {
    while (scanned_ == 0 && input.starts_with("\r\n")) input.remove_prefix(2);
    if (!input.empty() && input[0] != '\r' && !policy::is_token(input.substr(0, 1))) {
      return Step{Event::kMalformed, "it is not HTTP/1"};
    }
    for (;;) {
      const std::size_t end = input.find('\n', scanned_);
      if (std::min(end, input.size()) >= kMaxHeadBytes) return Step{Event::kTooLarge};
      if (end == std::string_view::npos) return Step{Event::kNeedMore};
      const std::string_view line = input.substr(scanned_, end - scanned_);
      if (!line.ends_with('\r')) return Step{Event::kMalformed, "a line ends without CR LF"};
      if (scanned_ == 0 && line.find("HTTP/1.") == std::string_view::npos) {
        return Step{Event::kMalformed, "it is not HTTP/1"};
      }
      if (requests_ && (line[0] == ' ' || line[0] == '\t')) {
        return Step{Event::kMalformed, "a header line is folded"};
      }
      scanned_ = end + 1;
      if (line.size() == 1) return std::nullopt;
    }
  }

  Step read_body(std::string_view& input) {
    while (!input.empty() && !complete) {
      const std::size_t before = input.size();
      message.body = {};
      if (const auto failed = put(input)) return *failed;
      if (!message.body.empty()) return {Event::kBody, message.body};
      if (input.size() == before) break;
    }
    if (message.trailers.size() > kMaxFields) return {Event::kTooLarge};
    if (complete) return next(input);
    return {input.size() > kMaxHeadBytes ? Event::kTooLarge : Event::kNeedMore};
  }

  std::optional<Step> put(std::string_view& input) {
    Error error;
    std::visit(
        [&](auto& parser) {
          input.remove_prefix(parser.put(boost::asio::buffer(input.data(), input.size()), error));
          complete = parser.is_done();
        },
        parser_);
    if (!message.refusal.empty()) return Step{Event::kMalformed, message.refusal};
    if (!error || error == http::error::need_more) return std::nullopt;
    return Step{Event::kMalformed, cause_ = error.message()};
  }

  bool requests_;
  bool in_body_ = false;
  std::size_t scanned_ = 0;
  std::string cause_;
  std::variant<Parser<false>, Parser<true>> parser_{std::in_place_index<0>, message, false};
};

Http1Reader::Http1Reader(Kind kind) : state_(std::make_unique<State>(kind)) {}
Http1Reader::~Http1Reader() = default;

Http1Reader::Step Http1Reader::next(std::string_view& input) { return state_->next(input); }
bool Http1Reader::at_end() const { return state_->complete; }
bool Http1Reader::ends_at_close() const { return state_->ends_at_close(); }
void Http1Reader::set_bodiless(bool bodiless) { state_->bodiless = bodiless; }
Head& Http1Reader::head() { return state_->message.head; }
Fields& Http1Reader::trailers() { return state_->message.trailers; }
bool Http1Reader::is_http10() const { return state_->message.http10; }
bool Http1Reader::keep_alive() const { return state_->message.keep_alive; }

const std::string& Http1Reader::proxy_authorization() const {
  return state_->message.proxy_authorization;
}

const std::string& Http1Reader::keep_alive_terms() const {
  return state_->message.keep_alive_terms;
}

}  // namespace stashbase::proxy
