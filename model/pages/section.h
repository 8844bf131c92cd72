#pragma once

#include "model/document/document.h"

namespace farlook::pages {

/// The section under that heading, in any letter case, with its subsections. Throws NotFound that names the sections.
doc::Document section_of(doc::Document page, const std::string& title);

} // namespace farlook::pages
