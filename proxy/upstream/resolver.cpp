#include "proxy/upstream/resolver.h"

#include <netdb.h>

#include <mutex>
#include <thread>

namespace stashbase::proxy {
namespace {

constexpr auto kCacheTime = std::chrono::seconds(10);
constexpr std::size_t kMaxEntries = 1024;

Resolver::Answer look_up(const std::string& host) {
  const addrinfo wanted{.ai_socktype = SOCK_STREAM};
  addrinfo* found = nullptr;
  if (const int error = getaddrinfo(host.c_str(), nullptr, &wanted, &found)) {
    return {.error = gai_strerror(error)};
  }
  Resolver::Answer answer;
  for (const addrinfo* one = found; one; one = one->ai_next) {
    char text[NI_MAXHOST] = "";
    getnameinfo(one->ai_addr, one->ai_addrlen, text, sizeof text, nullptr, 0, NI_NUMERICHOST);
    if (const auto address = policy::parse_address(text)) answer.addresses.push_back(*address);
  }
  freeaddrinfo(found);
  if (answer.addresses.empty()) answer.error = "it has no usable address";
  return answer;
}

// Addresses and "localhost" mean the same everywhere, whatever a resolver says.
std::vector<policy::Address> fixed_addresses(const std::string& host) {
  std::vector<policy::Address> addresses;
  for (const std::string& text :
       host == "localhost" ? std::vector<std::string>{"127.0.0.1", "::1"} : std::vector{host}) {
    if (const auto address = policy::parse_address(text)) addresses.push_back(*address);
  }
  return addresses;
}

}  // namespace

// Outlives the resolver, for lookups that do.
struct Resolver::Mailbox {
  std::mutex mutex;
  Resolver* resolver = nullptr;
};

Resolver::Resolver(Loop& loop) : loop_(loop), mailbox_(std::make_shared<Mailbox>()) {
  mailbox_->resolver = this;
}

Resolver::~Resolver() {
  const std::lock_guard lock(mailbox_->mutex);
  mailbox_->resolver = nullptr;
}

void Resolver::resolve(const std::string& host, std::weak_ptr<Callback> callback) {
  if (entries_.size() >= kMaxEntries) {
    std::erase_if(entries_, [](const auto& entry) { return entry.second.waiting.empty(); });
  }
  Entry& entry = entries_[host];
  entry.waiting.push_back(std::move(callback));
  if (entry.waiting.size() > 1) return;

  const auto answer_with = [&](const Answer& known) {
    loop_.post([this, host, known, expiry = entry.expiry] { answer(host, known, expiry); });
  };
  if (Clock::now() < entry.expiry) return answer_with(entry.answer);
  if (auto fixed = fixed_addresses(host); !fixed.empty()) return answer_with({std::move(fixed)});
  try {
    std::thread([mailbox = mailbox_, host] {
      const Answer found = look_up(host);
      const auto expiry = found.error.empty() ? Clock::now() + kCacheTime : Clock::time_point{};
      const std::lock_guard lock(mailbox->mutex);
      if (Resolver* resolver = mailbox->resolver) {
        resolver->loop_.post([=] { resolver->answer(host, found, expiry); });
      }
    }).detach();
  } catch (const std::system_error& no_thread) {
    answer_with({.error = no_thread.what()});
  }
}

void Resolver::answer(const std::string& host, const Answer& answer, Clock::time_point expiry) {
  for (const auto& waiting : std::exchange(entries_[host], {answer, expiry}).waiting) {
    if (const auto callback = waiting.lock()) (*callback)(answer);
  }
}

}  // namespace stashbase::proxy
