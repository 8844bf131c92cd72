#pragma once

#include "export/audit/whole_wiki/wiki_page.h"

#include <vector>

namespace farlook {

/// The files in a folder and below it, in order, without hidden ones. Throws BadInput if it cannot be listed.
std::vector<std::string> files_below(const std::string& folder);

/// "Killer_bee.wiki" gives "Killer bee".
std::string title_of_file(const std::string& path);

/// Its title is its path within the folder.
WikiPage read_page_file(const std::string& folder, const std::string& path);

} // namespace farlook
