#pragma once

#include "export/writer.h"

/// One writer a format. Front ends call write_document() instead.
namespace farlook {

std::string write_text(const doc::Document& document, const ExportOptions& options);
std::string write_mediawiki(const doc::Document& document, const ExportOptions& options);
std::string write_markdown(const doc::Document& document, const ExportOptions& options);
std::string write_html(const doc::Document& document, const ExportOptions& options);
std::string write_csv(const doc::Document& document, const ExportOptions& options);
std::string write_json(const doc::Document& document, const ExportOptions& options);

} // namespace farlook
