#include "app/gui/audit/audited_wiki.h"

#include "export/audit/whole_wiki/dump_reader.h"
#include "export/audit/whole_wiki/folder_reader.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <QFile>
#include <QFileInfo>

#include <algorithm>

namespace farlook::gui {
namespace {

void visit_pages(const std::string& path, AuditProgress& progress, const PageVisitor& visit) {
    QFile file(QFile::decodeName(path.c_str()));
    if (QFileInfo(file).isDir()) {
        const std::vector<std::string> files = files_below(path);
        for (std::size_t each = 0; each < files.size(); ++each) {
            visit(read_page_file(path, files[each]));
            progress.percent = static_cast<int>(100 * each / files.size());
        }
        return;
    }
    if (!QFileInfo(file).isFile() || !file.open(QIODevice::ReadOnly)) {
        throw BadInput(farlook::tr("cannot read %1").arg(in_quotes(path)));
    }
    DumpReader dump(visit);
    for (QByteArray block; !(block = file.read(65'536)).isEmpty();) {
        dump.read({block.constData(), static_cast<std::size_t>(block.size())});
        progress.percent = static_cast<int>(100 * file.pos() / std::max<qint64>(file.size(), 1));
    }
    dump.finish();
}

} // namespace

AuditedWiki audit_wiki(const std::string& path, const AuditOptions& options, AuditProgress& progress,
                       const std::atomic<bool>& cancelled) {
    Worklist worklist(options);
    std::vector<AuditedPage> pages;
    visit_pages(path, progress, [&](const WikiPage& page) {
        if (cancelled) {
            throw Cancelled();
        }
        PageOutcome outcome = worklist.add(page);
        progress.pages = worklist.pages_seen();
        AuditResult result = std::move(outcome.result).value_or(AuditResult());
        if (!outcome.problem.empty() || !result.findings.empty() || !result.missing.empty() ||
            !result.changes.empty()) {
            const std::vector<bool> accepted(result.changes.size(), true);
            pages.push_back({{page.title, result, options.game}, page, std::move(result), accepted});
            pages.back().page.problem = outcome.problem;
        }
    });
    std::stable_sort(pages.begin(), pages.end(),
                     [](const auto& left, const auto& right) { return left.entry < right.entry; });
    return {worklist.document(), worklist.summary(), std::move(pages)};
}

} // namespace farlook::gui
