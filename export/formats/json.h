#pragma once

#include "model/document/document.h"

/// Pieces for a command whose JSON has a shape of its own.
namespace farlook {

std::string json_value(const doc::Value& value);
/// An array with an object for each row, one to a line.
std::string json_rows(const doc::Table& table);

} // namespace farlook
