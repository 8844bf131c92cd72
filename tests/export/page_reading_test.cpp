#include "export/wiki/page_text.h"
#include "model/text/errors.h"
#include "model/text/strings.h"
#include "tests/export/samples/samples.h"
#include "tests/support/catch.h"

#include <random>

namespace farlook::test {
namespace {

std::string utf16_bytes(std::u16string_view text, bool big_endian) {
    std::string bytes;
    for (const char16_t unit : text) {
        bytes += static_cast<char>(big_endian ? unit >> 8U : unit);
        bytes += static_cast<char>(big_endian ? unit : unit >> 8U);
    }
    return bytes;
}

std::string many(const std::string& text, std::size_t times) {
    return joined(std::vector(times, text), "");
}

std::string refusal_of(const std::string& page) {
    try {
        audit_page(page, sample_audit_options());
    } catch (const BadInput& error) {
        return error.what();
    }
    return "accepted";
}

} // namespace

TEST_CASE("a page reads the same in any encoding, and is fixed in its own") {
    const std::string plain = "{|\n! Name !! Cost\n|-\n| robe || 40\n|}\n";
    const std::u16string wide = u"é𝄞\r\n{|\r\n! Name !! Cost\r\n|-\r\n| robe || 40\u00A0zm\r\n|}";
    const std::vector<std::string> pages{"\n" + plain,
                                         "\xEF\xBB\xBF\n" + plain,
                                         replaced("\n" + plain, "\n", "\r\n"),
                                         replaced("\n" + plain, "\n", "\r"),
                                         "\x93\xE9\x94\n" + replaced(plain, "40", "40\xA0zm"),
                                         utf16_bytes(u"\uFEFF" + wide, false),
                                         utf16_bytes(u"\uFEFF" + wide, true)};
    for (const std::string& page : pages) {
        INFO(page);
        const AuditResult result = audit_page(page, sample_audit_options());
        REQUIRE(result.findings.size() == 1);
        CHECK(result.findings[0].line == 5);
        CHECK(changed_page(page, result.changes) == std::string(page).replace(page.rfind('4'), 1, "5"));
    }
}

TEST_CASE("unbalanced markup is located") {
    CHECK_THAT(refusal_of("\n{|\n| a"), containing("line 2: this table"));
    CHECK_THAT(refusal_of("\n\n{{a|{{b}}"), containing("line 3: this template"));
    CHECK_THAT(refusal_of("\n<!-- a"), containing("line 2: this comment"));
    CHECK_THAT(refusal_of("\n<ref name=a>b"), containing("line 2: this <ref>"));
    CHECK_THAT(refusal_of("\xFF\xFE\n"), containing("damaged"));
    CHECK_THAT(refusal_of(std::string("a picture\n\0", 11)), containing("line 2"));
    const AuditResult result =
        audit_page("{|\n! Name !! Cost\n|-\n| [[mace || 5\n|-\n| robe || 1\n|}", sample_audit_options());
    CHECK(result.skipped.at(0).line == 4);
    CHECK(result.findings.size() == 1);
}

TEST_CASE("pages past a limit are refused") {
    CHECK_THAT(refusal_of(std::string(largest_wiki_page + 1, 'a')), containing("16 MiB"));
    CHECK(refusal_of(many("{{a|", 100) + many("}}", 100)) == "accepted");
    CHECK_THAT(refusal_of(many("{{a|", 101) + many("}}", 101)), containing("100 deep"));
    CHECK_THAT(refusal_of(many("{|\n|\n", 101)), containing("100 deep"));
    CHECK_THAT(refusal_of("{|\n| colspan=2000000000 | a\n|}"), containing("1,000 columns"));
    CHECK_THAT(refusal_of("{|\n| colspan=900 rowspan=9999 | a\n" + many("|-\n|\n", 2000) + "|}"),
               containing("1,000,000 cells"));
    std::string comments;
    for (int number = 0; number <= 1000; ++number) {
        comments += "<!-- farlook sql " + std::to_string(number) + " -->\n{|\n|}\n";
    }
    CHECK_THAT(refusal_of(comments), containing("1,000 commands"));
}

TEST_CASE("any jumble of markup is audited or refused, and its fix leaves less to find") {
    const std::vector<std::string> pieces{
        "\n|-\n| robe || ", "\n|-\n| ",   "\n| ",     "\n! ",     " || ",   "|",           "40", "mace", "[[",   "]]",
        "{{red|",           "}}",         "''",       "<!-- -->", "<ref/>", "<s>",         "&#", ";",    "<br>", "\r",
        "rowspan=2|",       "colspan=2|", "\n{|\n|}", "[[robe|",  "$",      "{{monsym|a}}"};
    std::mt19937 random(1);
    int findings = 0;
    for (int round = 0; round < 2000; ++round) {
        std::string page = "{|\n! Name !! Cost\n|-\n| robe || ";
        for (int piece = 0; piece < 8; ++piece) {
            page += pieces[random() % pieces.size()];
        }
        page += "\n|}";
        INFO(page);
        if (refusal_of(page) == "accepted") {
            const AuditResult result = audit_page(page, sample_audit_options());
            const auto fixed = std::count_if(result.findings.begin(), result.findings.end(),
                                             [](const AuditFinding& finding) { return finding.fixable; });
            findings += static_cast<int>(fixed);
            REQUIRE(audit_page(changed_page(page, result.changes), sample_audit_options()).findings.size() ==
                    result.findings.size() - static_cast<std::size_t>(fixed));
        }
    }
    CHECK(findings > 5);
}

} // namespace farlook::test
