#include "app/gui/workbench/weapons_panel.h"

#include "app/gui/common/document_view.h"
#include "model/weapons/ranking.h"

#include <QCheckBox>
#include <QVBoxLayout>

namespace farlook::gui {

WeaponsPanel::WeaponsPanel(Session& session)
    : Panel(session),
      all_(new QCheckBox(tr("Include weapons that I do not have"))),
      ranking_(new DocumentView(session, DocumentView::Look::Embedded)) {
    all_->setObjectName("all-weapons");
    ranking_->setObjectName("weapon-ranking");
    controls().addWidget(all_);
    results().addWidget(ranking_);
    results().addStretch();
    connect(all_, &QCheckBox::toggled, this, &WeaponsPanel::ask_again);
}

std::vector<std::string> WeaponsPanel::command_flags() const {
    return all_->isChecked() ? std::vector<std::string>{"--all"} : std::vector<std::string>();
}

void WeaponsPanel::compute() {
    job().start([question = question(),
                 all = all_->isChecked()](Job::Flag cancelled) { return weapons::ranking(question, all, cancelled); },
                [this](doc::Document ranking) {
                    ranking_->set_document(ranking);
                    deliver(std::move(ranking));
                });
}

} // namespace farlook::gui
