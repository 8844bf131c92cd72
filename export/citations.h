#pragma once

#include "export/writer.h"

namespace farlook {

/// For `Table`, each table cites one line of each file that its figures come from, and prose keeps its citations.
doc::Document with_citations(doc::Document document, Citations citations);

} // namespace farlook
