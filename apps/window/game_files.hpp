#pragma once

#include <string>

class QDropEvent;
class QWidget;

/// The files and texts that come to the window or leave it. None of these blocks.
namespace hanoi::window {

void chooseFileToOpen(QWidget* window);
void chooseFileToSave(QWidget* window, std::string text);
void choosePageToSave(QWidget* window, std::string html);

/// Accepts text or one local file as it enters the window, and opens it when it is dropped.
void takeDrop(QWidget* window, QDropEvent& drop);

} // namespace hanoi::window
