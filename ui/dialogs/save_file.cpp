#include "ui/dialogs/save_file.h"

#include "base/files.h"
#include "base/tr.h"
#include "ui/widgets/banner.h"

#include <QFileDialog>

namespace plumbline {

void saveFile(Banner *banner, const QString &suggestedName, const QString &filter, const QByteArray &content)
{
    auto *dialog = new QFileDialog(banner->parentWidget(), Tr::tr("Save as"), {}, filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QFileInfo(suggestedName).suffix());
    dialog->selectFile(suggestedName);
    QObject::connect(dialog, &QFileDialog::fileSelected, banner, [banner, content](const QString &path) {
        const auto written = writeFile(path, content);
        banner->setMessage(Tone::Bad, written ? QString() : written.error().message);
    });
    dialog->open();
}

} // namespace plumbline
