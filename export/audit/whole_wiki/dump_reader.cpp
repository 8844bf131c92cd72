#include "export/audit/whole_wiki/dump_reader.h"

#include "export/wiki/page_text.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <libxml/parser.h>

#include <algorithm>
#include <utility>

namespace farlook {
namespace {

constexpr std::string_view page_tag = "<page>";
constexpr std::size_t deepest_dump_nesting = 20;
constexpr std::size_t longest_dump_field = 1024;

std::optional<std::time_t> read_timestamp(const std::string& text) {
    std::tm time{};
    return strptime(text.c_str(), "%Y-%m-%dT%H:%M:%SZ", &time) == nullptr ? std::nullopt : std::optional(timegm(&time));
}

} // namespace

/// libxml2 calls back through C, so nothing here throws: pages and errors wait to be taken.
class DumpReader::Parser {
public:
    Parser() {
        xmlSAXHandler handler{};
        handler.initialized = XML_SAX2_MAGIC;
        handler.internalSubset = [](void* self, const xmlChar*, const xmlChar*, const xmlChar*) {
            static_cast<Parser*>(self)->stop(tr("it has a DOCTYPE, and Farlook loads no entities"));
        };
        handler.startElementNs = [](void* self, const xmlChar* name, const xmlChar*, const xmlChar*, int,
                                    const xmlChar**, int, int, const xmlChar**) {
            static_cast<Parser*>(self)->open(reinterpret_cast<const char*>(name));
        };
        handler.endElementNs = [](void* self, const xmlChar*, const xmlChar*, const xmlChar*) {
            static_cast<Parser*>(self)->close();
        };
        handler.characters = [](void* self, const xmlChar* text, int size) {
            static_cast<Parser*>(self)->add({reinterpret_cast<const char*>(text), static_cast<std::size_t>(size)});
        };
        handler.ignorableWhitespace = handler.cdataBlock = handler.characters;
        handler.serror = [](void* self, auto* error) {
            if (error->level == XML_ERR_FATAL) {
                const std::string message = error->message == nullptr ? "" : error->message;
                static_cast<Parser*>(self)->fail(simplified(message.substr(0, message.find('\n'))));
            }
        };
        context_.reset(xmlCreatePushParserCtxt(&handler, this, nullptr, 0, nullptr));
        xmlCtxtUseOptions(context_.get(), XML_PARSE_NONET);
    }

    void parse(std::string_view piece, bool is_last) {
        xmlParseChunk(context_.get(), piece.data(), static_cast<int>(piece.size()), is_last ? 1 : 0);
        if (context_->wellFormed == 0) {
            fail(tr("its bytes are not in the encoding that it names"));
        }
    }

    bool is_in_page() const { return path_.starts_with("/mediawiki/page"); }

    std::vector<WikiPage> finished;
    WikiPage page;
    Phrase error;
    bool has_root = false;

private:
    void fail(const Phrase& cause) { error = error.empty() ? cause : error; }

    void stop(const Phrase& cause) {
        fail(cause);
        xmlStopParser(context_.get());
    }

    void open(const std::string& name) {
        if (path_.empty() && name != "mediawiki") {
            stop(tr("its first element is not <mediawiki>"));
        } else if (std::count(path_.begin(), path_.end(), '/') == deepest_dump_nesting) {
            stop(tr("its elements nest more than 20 deep"));
        }
        has_root = has_root || error.empty();
        path_ += '/' + name;
        text_.clear();
        if (path_ == "/mediawiki/page/revision") {
            revision_ = {};
        }
    }

    void add(std::string_view text) {
        const std::size_t limit = path_.ends_with("/text") ? largest_wiki_page + 1 : longest_dump_field;
        text_ += text.substr(0, limit - std::min(limit, text_.size()));
    }

    void close() {
        const std::string_view field =
            std::string_view(path_).substr(std::string_view("/mediawiki").size() * (has_root ? 1 : 0));
        if (field == "/page/title") {
            page.title = simplified(text_);
        } else if (field == "/page/ns") {
            page.space = parse_integer(trimmed(text_)).value_or(0);
        } else if (field == "/page/revision/timestamp") {
            revision_.time = read_timestamp(simplified(text_));
        } else if (field == "/page/revision/model") {
            revision_.is_wikitext = trimmed(text_) == "wikitext";
        } else if (field == "/page/revision/text") {
            revision_.bytes = std::move(text_);
        } else if (field == "/page/revision" && revision_.time >= page.time) {
            page.bytes = std::move(revision_.bytes);
            page.time = revision_.time;
            page.is_wikitext = revision_.is_wikitext;
        } else if (field == "/page" && error.empty()) {
            finished.push_back(std::exchange(page, {}));
        }
        text_.clear();
        path_.erase(path_.rfind('/'));
    }

    std::unique_ptr<xmlParserCtxt, decltype(&xmlFreeParserCtxt)> context_{nullptr, xmlFreeParserCtxt};
    std::string path_;
    std::string text_;
    WikiPage revision_;
};

bool is_wiki_dump(std::string_view path, std::string_view start) {
    start = trimmed(start.substr(start.starts_with("\xEF\xBB\xBF") ? 3 : 0));
    return lower_case(path).ends_with(".xml") || start.starts_with("<?xml") || start.starts_with("<mediawiki") ||
           start.starts_with("<!DOCTYPE mediawiki");
}

DumpReader::DumpReader(PageVisitor visit) : visit_(std::move(visit)), parser_(std::make_unique<Parser>()) {}

DumpReader::~DumpReader() = default;

void DumpReader::read(std::string_view block) {
    std::string bytes = std::exchange(held_back_, {}).append(block);
    if (const std::size_t last = bytes.rfind('<');
        last != std::string::npos && page_tag.starts_with(std::string_view(bytes).substr(last))) {
        held_back_ = bytes.substr(last);
        bytes.erase(last);
    }
    // One page at a time, so that an error costs no other.
    for (std::string_view rest = bytes; !rest.empty();) {
        const std::string_view piece = rest.substr(0, rest.find(page_tag, 1));
        rest.remove_prefix(piece.size());
        if (piece.starts_with(page_tag) && parser_ && parser_->is_in_page()) {
            // The parser waits for the end of a stray '&' or comment, and would take the next pages for part of it.
            give_up_page(tr("its XML is damaged: the page is never closed"));
        }
        if (piece.starts_with(page_tag) && !parser_) {
            parser_ = std::make_unique<Parser>();
            parse("<mediawiki>", false);
        }
        if (parser_) {
            parse(piece, false);
        }
    }
}

void DumpReader::finish() {
    if (parser_) {
        parse(held_back_, true);
    }
}

void DumpReader::give_up_page(const Phrase& problem) {
    WikiPage page = std::move(parser_->page);
    page.problem = problem;
    parser_.reset();
    visit_(page);
}

void DumpReader::parse(std::string_view piece, bool is_last) {
    parser_->parse(piece, is_last);
    if (!parser_->has_root && !parser_->error.empty()) {
        throw BadInput(tr("this is no MediaWiki XML dump that Farlook reads: %1").arg(parser_->error));
    }
    for (const WikiPage& page : std::exchange(parser_->finished, {})) {
        visit_(page);
    }
    if (!parser_->error.empty()) {
        give_up_page(is_last ? tr("the dump is cut short or damaged here")
                             : tr("its XML is damaged: %1").arg(parser_->error));
    }
}

} // namespace farlook
