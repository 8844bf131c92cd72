#include "model/pages/section.h"

#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook::pages {

doc::Document section_of(doc::Document page, const std::string& title) {
    std::vector<std::string> titles;
    for (auto block = page.blocks.begin(); block != page.blocks.end(); ++block) {
        auto* heading = std::get_if<doc::Heading>(&*block);
        if (heading == nullptr ||
            !same_ignoring_case(titles.emplace_back(heading->text.english()), simplified(title))) {
            continue;
        }
        const auto end = std::find_if(block + 1, page.blocks.end(), [&](const doc::Block& later) {
            const auto* next = std::get_if<doc::Heading>(&later);
            return next != nullptr && next->level <= heading->level;
        });
        heading->is_interface = false;
        page.blocks = std::vector(block, end);
        page.is_excerpt = true;
        return page;
    }
    throw NotFound(tr("%1 has no section %2%3")
                       .arg(in_quotes(page.title.english()))
                       .arg(in_quotes(title))
                       .arg(titles.empty() ? Phrase() : tr("; it has: %1").arg(joined(titles, ", "))));
}

} // namespace farlook::pages
