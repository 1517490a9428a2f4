#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "policy/guard/pattern.h"
#include "policy/text.h"

// What policy/guard/tables/TOOL.toml and programs.toml hold. Each field has its key's name, and
// each file is parsed on first use. Commands are patterns for command_matches().
namespace stashbase::policy::guard {

// Each is written "-n|--namespace": its spellings, the usual one last.
struct Options {
  Words values;  // take a value
  Words flags;   // take none
};

// More of the grammar of some commands, which applies once the command has been read.
struct Syntax {
  Words commands;
  Options options;
  bool child = false;  // what follows the first operand goes to another program
  bool named = false;  // the operands name packages or scripts, so an exception lists them
};

// Blocks a command that is otherwise read-only, if every condition that is given holds.
struct Condition {
  Words commands;
  Words with;                  // one of these options is present,
  std::string value;           // with a value, in lower case, that matches this
  std::string other_than;      // and not this;
  std::string unless;          // this option is absent;
  std::string unless_operand;  // no operand matches this;
  std::string operand;         // an operand matches this;
  std::string later_operand;   // one after the first does.
  std::string reason;
};

struct Table {
  std::string name;

  Options options;               // those that may stand anywhere
  Words help;                    // a word without a dash asks for help as a command's only argument
  Words skipped;                 // before the command, such as cargo's "+nightly"
  bool single_dash = false;      // "-abc" is "--abc", not three options
  bool abbreviates = false;      // "--ab" may be "--abc"
  bool dashless_values = false;  // a word that starts with a dash is never an option's value
  bool loose_flags = false;  // "--flag=x" is "--flag x", and a later argument can turn a flag off
  bool plugins = false;      // an unlisted command is another program, which gets the arguments
  std::string fallback;      // an unlisted command is an operand of this one
  std::string bare;          // the command that runs if none is given
  TextMap<std::string> aliases;
  TextMap<std::string> subcommand_aliases;
  Words groups;    // commands that have subcommands, and alone only print something
  Words services;  // commands that a subcommand follows, unless they are listed below
  Words nouns;     // the same, for words at any depth
  std::vector<Syntax> syntax;

  Words read;
  Words mutating;     // blocked like any unlisted command, even where `read` matches
  Words credentials;  // likewise
  std::vector<Condition> conditions;
};

struct Interpreter {
  Words values;        // options that take a value
  Words inline_code;   // options after which no script is named
  std::string module;  // the option that names a module to run
  Words runs;          // the tools that are written for it
};

struct Programs {
  TextMap<std::string> tools;    // a program's name, to its table's
  TextMap<std::string> modules;  // a module's name, to its table's
  TextMap<Interpreter> interpreters;
};

// A row of policy/guard/wire/TOOL.toml: `"COMMAND" = ["OPERATION", "+OPERATION RESOURCE"]`. In a
// command, "|" is "or". A "+" marks an operation that is too incidental to open the command.
struct Sending {
  Words command;
  std::string operation;
  std::string resource;  // empty: any
  bool incidental = false;
};

// Empty for a tool that has no such file.
const std::vector<Sending>& sendings_of(std::string_view tool);

const Programs& programs();
// `tool` is one of tool_names().
const Table& table_of(std::string_view tool);

}  // namespace stashbase::policy::guard
