// A map of the whole planet, which joins up from east to west but not over the poles.
DataInput {
    tiles: true
    tilesVertically: false
    mipmapped: true
}
