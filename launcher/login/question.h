#pragma once

#include <string_view>

namespace stashbase::launcher::login {

// Talks to the user in the middle of a run, on a terminal that the agent is cut off from.
//
// The agent may have changed how the terminal draws, queued replies from it, or got the user to
// hold a key. So the drawing is reset, and the only yes is a code that is made up afterwards.
class Question {
 public:
  // With -1, nobody is there and the answer is no.
  explicit Question(int terminal);
  ~Question();
  Question(const Question&) = delete;
  Question& operator=(const Question&) = delete;

  bool ask(std::string_view text) const;
  void tell(std::string_view sentence) const;

 private:
  void show(std::string_view bytes) const;

  int terminal_;
};

}  // namespace stashbase::launcher::login
