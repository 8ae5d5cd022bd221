# shellcheck shell=bash
# The server's .deb and container image. Each takes the folder of the release build.

package_server() {
    has dpkg-query || return 0
    need_programs lintian:lintian buildah:buildah
    make_server_deb "$1"
    make_server_image "$1"
}

make_server_deb() {
    local ours=tools/packaging/server tree=$1/bundle/server/deb architecture glibc package
    architecture=$(dpkg --print-architecture) glibc=$(getconf GNU_LIBC_VERSION)
    package=$1/bundle/server/mikla-server_$(app_version)_$architecture.deb
    rm -rf "$tree"
    install --strip -D -t "$tree/usr/bin" "$1/mikla-server"
    install -D -t "$tree/usr/lib/mikla-server" "$ours/backup"
    install -D -t "$tree/DEBIAN" "$ours"/{postinst,prerm,postrm}
    install -Dm644 -t "$tree/etc" "$ours/mikla-server.env"
    install -Dm644 -t "$tree/lib/systemd/system" tools/deploy/mikla-server.service "$ours"/*-backup.*
    install -Dm644 -t "$tree/usr/share/doc/mikla-server" gen/{NOTICES.txt,changelog.gz}
    install -m644 LICENSE "$tree/usr/share/doc/mikla-server/copyright"
    echo /etc/mikla-server.env >"$tree/DEBIAN/conffiles"
    sed "s/VERSION/$(app_version)/; s/ARCHITECTURE/$architecture/; s/GLIBC/${glibc#* }/" \
        "$ours/control" >"$tree/DEBIAN/control"
    dpkg-deb --root-owner-group --build "$tree" "$package"
    rm -rf "$tree"
    lintian --allow-root --fail-on error "$package"
}

# It holds the program, the libraries that it loads, and their licences.
make_server_image() {
    local tree=$1/bundle/server/image store=$1/bundle/server/buildah nobody=65534:65534
    local image library container
    image=$1/bundle/server/mikla-server_$(app_version)_image.tar
    local buildah=(buildah --root "$store" --runroot "$store/run" --storage-driver vfs)
    rm -rf "$tree" "$image"
    install --strip -D -t "$tree/usr/bin" "$1/mikla-server"
    for library in $(ldd "$1/mikla-server" | grep -o '/[^ ]*'); do
        install -D "$library" "$tree$library"
    done
    install -Dm644 -t "$tree/licences" gen/NOTICES.txt /usr/share/common-licenses/{LGPL-2.1,GPL-3}
    for library in libc6 libgcc-s1; do
        install -m644 "/usr/share/doc/$library/copyright" "$tree/licences/$library"
    done
    mkdir "$tree/empty"

    container=$("${buildah[@]}" from scratch)
    "${buildah[@]}" copy --quiet --chown "$nobody" "$container" "$tree/empty" /data
    rmdir "$tree/empty"
    "${buildah[@]}" copy --quiet "$container" "$tree" /
    "${buildah[@]}" config --user "$nobody" --workingdir /data --volume /data --port 7878 \
        --env MIKLA_LISTEN=0.0.0.0:7878 --cmd '' --entrypoint '["/usr/bin/mikla-server"]' "$container"
    "${buildah[@]}" commit --quiet --rm "$container" "docker-archive:$image:mikla-server:$(app_version)"
    rm -rf "$tree" "$store"
    say "The server's package and image are in $1/bundle/server"
}
