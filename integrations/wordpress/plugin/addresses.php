<?php
/** Reads the addresses of pictures, sounds and links, as the builder does. */

namespace MemoryGames;

defined( 'ABSPATH' ) || exit;

/**
 * The builder and the block encode a whole address, slashes too. One that has a slash was typed, so
 * its percent signs are its own, but for the %3D that a card needs in place of "=".
 */
function decode_address( $value ) {
	$text = decode_references( $value );
	if ( ! str_contains( $text, '/' ) ) {
		return decode( $value );
	}
	return trim( str_contains( $text, '=' ) ? $text : str_ireplace( '%3D', '=', $text ) );
}

/** Ready for an attribute. Empty for a scheme that is not allowed. */
function address( $text, array $schemes = array( 'http', 'https' ) ) {
	$patterns = config()['patterns'];
	if ( preg_match( "/{$patterns['site']}/u", $text ) && ! preg_match( "/{$patterns['file']}/i", $text ) ) {
		$text = "https://$text";
	}
	if ( '' === $text || preg_match( '/^(?:\/|[a-z][a-z\d+.-]*:)/i', $text ) ) {
		return esc_url( $text, $schemes );
	}
	// esc_url() would take "images/fox.png" for a file on a site named "images".
	return substr( esc_url( "/$text" ), 1 );
}

function link_address( $text ) {
	return address( $text, array( 'http', 'https', 'mailto', 'tel' ) );
}
