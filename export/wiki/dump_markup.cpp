#include "export/wiki/dump_markup.h"

#include "export/formats/html.h"
#include "model/text/strings.h"

#include <array>

namespace farlook {
namespace {

std::string dump_time(std::time_t seconds) {
    std::tm time{};
    gmtime_r(&seconds, &time);
    std::array<char, 64> text{};
    return {text.data(), std::strftime(text.data(), text.size(), "%FT%TZ", &time)};
}

} // namespace

std::string dump_opening(const std::string& language) {
    return "<mediawiki xmlns=\"http://www.mediawiki.org/xml/export-0.10/\" version=\"0.10\" xml:lang=\"" +
           markup_escaped(language) + "\">\n";
}

std::string dump_page(const DumpRevision& revision, std::string_view wikitext) {
    const std::string id = "<id>" + std::to_string(revision.id) + "</id>\n";
    const std::string comment =
        revision.comment.empty() ? "" : "<comment>" + markup_escaped(revision.comment) + "</comment>\n";
    return "<page>\n<title>" + markup_escaped(capitalized(revision.title)) + "</title>\n<ns>" +
           std::to_string(revision.space) + "</ns>\n" + id + "<revision>\n" + id + "<timestamp>" +
           dump_time(revision.time) + "</timestamp>\n<contributor><username>Farlook</username></contributor>\n" +
           comment + "<model>wikitext</model>\n<format>text/x-wiki</format>\n<text xml:space=\"preserve\">" +
           replaced(markup_escaped(wikitext), "\r", "&#13;") + "</text>\n<sha1/>\n</revision>\n</page>\n";
}

} // namespace farlook
