#include "export/bulk/bulk_formats.h"
#include "export/wiki/dump_markup.h"
#include "export/wiki/escape.h"
#include "model/text/strings.h"

#include <array>
#include <set>

namespace farlook {
namespace {

constexpr std::string_view index_title = "Farlook index";

std::vector<std::string> dump_titles(const std::vector<BulkPage>& pages) {
    constexpr std::array<const char*, 3> suffixes{"", " (table)", " (question)"};
    std::set<std::string> taken{std::string(index_title)};
    std::vector<std::string> titles;
    for (const BulkPage& page : pages) {
        const std::string wanted = (is_wiki_title(page.name) ? page.name : file_stem(page.name)) +
                                   suffixes.at(static_cast<std::size_t>(page.kind));
        std::string title = wanted;
        for (int copy = 2; !taken.insert(capitalized(title)).second; ++copy) {
            title = wanted + " (" + std::to_string(copy) + ')';
        }
        titles.push_back(title);
    }
    return titles;
}

} // namespace

std::string add_wiki_dump(const BulkJob& job, ExportFolder& folder) {
    const std::vector<std::string> titles = dump_titles(job.contents().pages);
    ExportOptions options = job.options();
    options.format = Format::MediaWiki;
    options.link_target = [&](const doc::Link& link) {
        const auto page = job.page_of(link);
        return page ? titles[*page] : "";
    };
    const std::time_t time = job.contents().built;
    std::string dump = dump_opening(options.language.code);
    dump += dump_page({std::string(index_title), 0, 1, time}, write_document(job.index(), options));
    job.write_pages([&](const doc::Document& document) { return write_document(document, options); },
                    [&](std::size_t page, const std::string& wikitext) {
                        dump += dump_page({titles[page], 0, static_cast<long>(page) + 2, time}, wikitext);
                    });
    folder.add("farlook.xml", dump.append(dump_closing));
    return "farlook.xml";
}

} // namespace farlook
