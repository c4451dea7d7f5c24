# The .deb that `cpack` makes.
set(CPACK_PACKAGE_CONTACT "The hanoi authors <nobody@hanoi.invalid>" CACHE STRING
  "The package's maintainer. The project has none, so by default the address is one that cannot exist.")
set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_PACKAGE_DESCRIPTION ${HANOI_ABOUT})
set(CPACK_STRIP_FILES ON)
# With DESTDIR, the desktop entry learns the real prefix and not the folder that the package is made in.
set(CPACK_SET_DESTDIR ON)
set(CPACK_INSTALL_PREFIX /usr)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/follow_policy.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS xdg-utils)
# What is loaded on first use, which dpkg-shlibdeps cannot see.
string(REGEX MATCH "^[0-9]+" icu_version "${on_first_use_icu-i18n_VERSION}")
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libedit2, libexpat1, libicu${icu_version}, libminizip1")
if(HANOI_WINDOW)
  # Likewise for the window. Without its own plugin, Wayland shows the window through Xwayland.
  string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", fonts-inter, hicolor-icon-theme, qt6-qpa-plugins")
  string(APPEND CPACK_DEBIAN_PACKAGE_RECOMMENDS 
    ", fonts-motoya-l-cedar | fonts-noto-cjk, fonts-wqy-microhei | fonts-noto-cjk, qt6-translations-l10n, qt6-wayland")
endif()
include(CPack)
