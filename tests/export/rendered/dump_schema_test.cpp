#include "export/bulk/bulk_export.h"
#include "tests/export/samples/samples.h"
#include "tests/export/samples/scratch_folder.h"
#include "tests/support/catch.h"

#include <libxml/parserInternals.h>
#include <libxml/xmlIO.h>
#include <libxml/xmlschemas.h>

#include <memory>

namespace farlook::test {
namespace {

/// MediaWiki's schema takes xml:lang and xml:space from one on the web, for which this stands in.
xmlParserInputPtr load_without_network(const char* url, const char* id, xmlParserCtxtPtr parser) {
    constexpr auto xml_schema =
        R"(<schema xmlns="http://www.w3.org/2001/XMLSchema" targetNamespace="http://www.w3.org/XML/1998/namespace">
               <attribute name="lang" type="language"/><attribute name="space" type="NCName"/>
           </schema>)";
    return url != nullptr && std::string_view(url) == "http://www.w3.org/2001/xml.xsd"
               ? xmlNewStringInputStream(parser, reinterpret_cast<const xmlChar*>(xml_schema))
               : xmlNoNetExternalEntityLoader(url, id, parser);
}

} // namespace

TEST_CASE("a dump is valid by the schema that it declares") {
    const ScratchFolder folder;
    const std::string dump =
        export_everything(folder.path(), BulkFormat::MediaWikiXml, sample_contents(), {}).main_file;
    REQUIRE_THAT(file_content(dump), containing("xmlns=\"http://www.mediawiki.org/xml/export-0.10/\""));

    xmlSetExternalEntityLoader(load_without_network);
    const std::unique_ptr<xmlSchemaParserCtxt, decltype(&xmlSchemaFreeParserCtxt)> parser(
        xmlSchemaNewParserCtxt("/usr/share/doc/mediawiki/docs/export-0.10.xsd.gz"), xmlSchemaFreeParserCtxt);
    const std::unique_ptr<xmlSchema, decltype(&xmlSchemaFree)> schema(xmlSchemaParse(parser.get()), xmlSchemaFree);
    REQUIRE(schema != nullptr);
    const std::unique_ptr<xmlSchemaValidCtxt, decltype(&xmlSchemaFreeValidCtxt)> validator(
        xmlSchemaNewValidCtxt(schema.get()), xmlSchemaFreeValidCtxt);
    CHECK(xmlSchemaValidateFile(validator.get(), dump.c_str(), 0) == 0);
}

} // namespace farlook::test
