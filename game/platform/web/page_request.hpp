#pragma once

/// Calls the web page's function with this name. page_request.js implements it, and the page's script supplies the
/// functions.
extern "C" void page_request(const char* name, const char* argument);
