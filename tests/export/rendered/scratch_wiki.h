#pragma once

#include "tests/export/rendered/web_page.h"
#include "tests/export/samples/scratch_folder.h"

#include <map>

namespace farlook::test {

/// Debian's MediaWiki on SQLite, with Cite, Scribunto and stand-ins for NetHackWiki's templates. It has no web server.
class ScratchWiki {
public:
    /// Installed once for all of the tests.
    static const ScratchWiki& shared();

    WebPage render(const std::string& wikitext) const;
    /// The wikitext of its current revision.
    std::string text_of(const std::string& title) const;
    void import_dump(const std::string& path) const;
    /// Wikitext or Lua, by title.
    void add_pages(const std::map<std::string, std::string>& pages) const;

private:
    ScratchWiki();
    std::string maintain(const std::string& script, std::vector<std::string> arguments,
                         const std::string& input = {}) const;

    ScratchFolder folder_;
};

} // namespace farlook::test
