#include "tests/export/rendered/scratch_wiki.h"

#include "export/formats/html.h"
#include "export/wiki/templates.h"
#include "tests/export/rendered/programs.h"

namespace farlook::test {
namespace {

std::string box_stand_in(const WikiTemplates::Names& parameters) {
    std::string text = R"(<table class="box" style="float:right; clear:right; width:22em">)";
    for (const auto& [key, parameter] : parameters) {
        if (key != "template") {
            text.append("<tr><th>").append(parameter).append("</th><td>{{{").append(parameter).append("|}}}</td></tr>");
        }
    }
    return text + "</table>";
}

std::map<std::string, std::string> stand_in_templates() {
    std::map<std::string, std::string> pages{
        {"Template:Refsrc", "{{#tag:ref|{{{version}}}: {{{1}}}, line {{{2}}}}}"},
        {"Template:Frac", "{{#if:{{{2|}}}|{{{1}}}/{{{2}}}|1/{{{1}}}}}"},
        {"Template:Message", "<dl><dt>{{{1}}}</dt><dd>{{{2}}}</dd></dl>"},
        {"Template:Attributes", "{{{1}}}"},
        {"Template:Monsym", "<span class=\"monster\" title=\"{{{1}}}\"></span>"},
    };
    for (const auto& [section, names] : WikiTemplates::built_in()->sections()) {
        if (section.starts_with("box.")) {
            pages["Template:" + names.at("template")] = box_stand_in(names);
        }
    }
    for (const auto& [color, name] : WikiTemplates::built_in()->sections().at("colors")) {
        pages["Template:" + name] = "<span class=\"" + color + "\">{{{1}}}</span>";
    }
    for (const auto& [game, name] : WikiTemplates::built_in()->sections().at("games")) {
        pages["Template:" + name] = "<div class=\"version\">" + game + "</div>";
    }
    return pages;
}

} // namespace

const ScratchWiki& ScratchWiki::shared() {
    static const ScratchWiki wiki;
    return wiki;
}

ScratchWiki::ScratchWiki() {
    maintain("install.php", {"--dbtype", "sqlite", "--dbpath", folder_.path(), "--confpath", folder_.path(), "--pass",
                             "only-for-this-scratch-wiki", "--server", "http://localhost", "Scratch", "Admin"});
    folder_.write("LocalSettings.php", folder_.read("LocalSettings.php") + R"(
wfLoadExtensions(['Cite', 'ParserFunctions', 'Scribunto']);
$wgScribuntoDefaultEngine = 'luastandalone';
$wgScribuntoEngineConf['luastandalone']['luaPath'] = '/usr/bin/lua5.1';
$wgCacheDirectory = $wgUploadDirectory = __DIR__;
$wgDisableSearchUpdate = true;
$wgEnableMagicLinks = ['ISBN' => true, 'PMID' => true, 'RFC' => true];
)");
    add_pages(stand_in_templates());
}

std::string ScratchWiki::maintain(const std::string& script, std::vector<std::string> arguments,
                                  const std::string& input) const {
    arguments.insert(arguments.begin(), {"env", "MW_CONFIG_FILE=" + folder_.path("LocalSettings.php"), "php",
                                         "/usr/share/mediawiki/maintenance/" + script});
    return program_output(arguments, input);
}

WebPage ScratchWiki::render(const std::string& wikitext) const {
    return WebPage(maintain("parse.php", {folder_.write("page.wiki", wikitext)}));
}

std::string ScratchWiki::text_of(const std::string& title) const {
    return maintain("getText.php", {title});
}

void ScratchWiki::import_dump(const std::string& path) const {
    maintain("importDump.php", {"--no-updates", path});
}

void ScratchWiki::add_pages(const std::map<std::string, std::string>& pages) const {
    std::string dump = R"(<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.10/" version="0.10">)";
    for (const auto& [title, text] : pages) {
        dump +=
            "<page><title>" + title + "</title><revision><text>" + markup_escaped(text) + "</text></revision></page>";
    }
    import_dump(folder_.write("pages.xml", dump + "</mediawiki>"));
}

} // namespace farlook::test
