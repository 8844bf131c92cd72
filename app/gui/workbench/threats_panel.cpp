#include "app/gui/workbench/threats_panel.h"

#include "app/gui/common/document_view.h"
#include "model/threats/threats.h"

#include <QCheckBox>
#include <QVBoxLayout>

namespace farlook::gui {

ThreatsPanel::ThreatsPanel(Session& session)
    : Panel(session),
      all_(new QCheckBox(tr("Include the lesser threats"))),
      ranking_(new DocumentView(session, DocumentView::Look::Embedded)) {
    all_->setObjectName("all-threats");
    ranking_->setObjectName("threat-ranking");
    controls().addWidget(all_);
    results().addWidget(ranking_);
    results().addStretch();
    connect(all_, &QCheckBox::toggled, this, &ThreatsPanel::ask_again);
}

std::vector<std::string> ThreatsPanel::command_flags() const {
    return all_->isChecked() ? std::vector<std::string>{"--all"} : std::vector<std::string>();
}

void ThreatsPanel::compute() {
    job().start([question = question(),
                 all = all_->isChecked()](Job::Flag cancelled) { return threats::ranking(question, all, cancelled); },
                [this](doc::Document ranking) {
                    ranking_->set_document(ranking);
                    deliver(std::move(ranking));
                });
}

} // namespace farlook::gui
