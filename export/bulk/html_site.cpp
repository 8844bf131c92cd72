#include "export/bulk/bulk_formats.h"
#include "export/formats/html.h"
#include "export/formats/unicode.h"

#include <array>
#include <set>

namespace farlook {
namespace {

std::vector<std::string> site_file_names(const std::vector<BulkPage>& pages) {
    constexpr std::array<const char*, 3> prefixes{"", "table-", "question-"};
    std::set<std::string> taken{"index"};
    std::vector<std::string> names;
    for (const BulkPage& page : pages) {
        const std::string wanted = prefixes.at(static_cast<std::size_t>(page.kind)) + file_stem(page.name);
        std::string stem = wanted;
        for (int copy = 2; !taken.insert(stem).second; ++copy) {
            stem = wanted + '-' + std::to_string(copy);
        }
        names.push_back(stem + ".html");
    }
    return names;
}

} // namespace

std::string add_html_site(const BulkJob& job, ExportFolder& folder) {
    const BulkContents& contents = job.contents();
    const std::vector<std::string> names = site_file_names(contents.pages);
    ExportOptions options = job.options();
    options.link_target = [&](const doc::Link& link) {
        const auto page = job.page_of(link);
        return page ? names[*page] : "";
    };
    const std::string head = "<link rel=\"stylesheet\" href=\"style.css\"/>\n";
    const std::string navigation =
        "<nav><a href=\"index.html\">" + markup_escaped(printable(contents.title)) + "</a></nav>\n";
    folder.add("index.html", html_page(contents.title, options.language, head,
                                       "<main class=\"index\">\n" + html_body(job.index(), options) + "</main>\n"));
    folder.add("style.css", html_style_sheet());
    const auto write = [&](const doc::Document& document) {
        return html_page(document.title, options.language, head,
                         navigation + "<main>\n" + html_body(document, options) + "</main>\n");
    };
    job.write_pages(write, [&](std::size_t page, const std::string& html) { folder.add(names[page], html); });
    return "index.html";
}

} // namespace farlook
