#pragma once

#include "export/spool.h"

#include <string>
#include <string_view>

namespace farlook {

/// Afterwards the file holds all of the content, or is as it was and BadInput says why. Symbolic links are followed,
/// permissions are kept, and a device or pipe is written to directly.
void save_file(const std::string& path, std::string_view content);
void save_blocks(const std::string& path, const TextBlocks& content);

/// Whether saving to the path would replace the other file, by whatever name or link. It need not exist yet.
bool would_replace(const std::string& path, const std::string& other);

} // namespace farlook
