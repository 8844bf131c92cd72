#include "export/bulk/bulk_formats.h"
#include "export/formats/html.h"
#include "export/wiki/escape.h"
#include "model/text/strings.h"

#include <array>
#include <ctime>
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

std::string dump_time(std::time_t seconds) {
    std::tm time{};
    gmtime_r(&seconds, &time);
    std::array<char, 64> text{};
    return {text.data(), std::strftime(text.data(), text.size(), "%FT%TZ", &time)};
}

/// The schema demands the numbers and the checksum's element; an import makes its own.
std::string dump_page(std::size_t number, std::string_view title, const std::string& time,
                      const std::string& wikitext) {
    const std::string id = "<id>" + std::to_string(number) + "</id>\n";
    return "<page>\n<title>" + markup_escaped(capitalized(title)) + "</title>\n<ns>0</ns>\n" + id + "<revision>\n" +
           id + "<timestamp>" + time +
           "</timestamp>\n<contributor><username>Farlook</username></contributor>\n"
           "<model>wikitext</model>\n<format>text/x-wiki</format>\n<text xml:space=\"preserve\">" +
           markup_escaped(wikitext) + "</text>\n<sha1/>\n</revision>\n</page>\n";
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
    std::string dump = "<mediawiki xmlns=\"http://www.mediawiki.org/xml/export-0.10/\" version=\"0.10\" xml:lang=\"" +
                       markup_escaped(options.language.code) + "\">\n";
    const std::string time = dump_time(job.contents().built);
    dump += dump_page(1, index_title, time, write_document(job.index(), options));
    job.write_pages([&](const doc::Document& document) { return write_document(document, options); },
                    [&](std::size_t page, const std::string& wikitext) {
                        dump += dump_page(page + 2, titles[page], time, wikitext);
                    });
    folder.add("farlook.xml", dump + "</mediawiki>\n");
    return "farlook.xml";
}

} // namespace farlook
