#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "policy/api/facts.h"

// What is known of AWS, for others than its reader.
namespace stashbase::policy {

// Whether `host` is AWS's own endpoint for that SigV4 signing name, and not one that a customer
// controls.
bool aws_signs_for(std::string_view host, std::string_view signing_name);

// What `aws SERVICE VERB` asks for: "s3api" and "put-object" give s3:PutObject.
std::optional<Operation> aws_command(std::string_view cli_service, std::string_view cli_verb);

// By its name in rules, in any letter case. Of several, one that is not a read.
std::optional<Operation> aws_operation(std::string_view name);

// "ec2", "s3" and so on.
std::vector<std::string> aws_prefixes();
// "s3:GetObject" and so on, for "s3". Sorted; empty for an unknown prefix.
std::vector<std::string> aws_operations(std::string_view prefix);

}  // namespace stashbase::policy
