#pragma once

#include "tests/export/rendered/web_page.h"

namespace farlook::test {

/// The file's page as headless Chromium builds it.
WebPage opened_in_browser(const std::string& path);

} // namespace farlook::test
