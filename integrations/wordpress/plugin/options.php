<?php
/** Reads what a shortcode or a block asks for. Any role may write one, so nothing in it is trusted. */

namespace MemoryGames;

defined( 'ABSPATH' ) || exit;

function decode_references( $value ) {
	return html_entity_decode( is_scalar( $value ) ? (string) $value : '', ENT_QUOTES | ENT_HTML5, 'UTF-8' );
}

/** Undoes an editor's character references, then the percent signs of the builder or the block. */
function decode( $value ) {
	$text    = decode_references( $value );
	$decoded = rawurldecode( $text );
	return trim( preg_match( '//u', $decoded ) ? $decoded : $text );
}

/** The game that is asked for, or else the first. */
function game_of( array $given ) {
	$tag = strtolower( decode( $given['game'] ?? '' ) );
	return isset( config()['games'][ $tag ] ) ? $tag : array_key_first( config()['games'] );
}

/** Keeps the game's options that have an allowed value. A switch becomes "on" or "off". */
function allowed_options( array $given ) {
	$options = array( 'game' => game_of( $given ) );
	foreach ( config()['games'][ $options['game'] ]['options'] as $name => $option ) {
		$value = 'address' === $option['kind'] ? decode_address( $given[ $name ] ?? '' ) : decode( $given[ $name ] ?? '' );
		if ( ! preg_match( "/^(?:{$option['pattern']})$/iuD", $value ) ) {
			continue;
		}
		if ( 'number' === $option['kind'] && ( $value < $option['lowest'] || $value > $option['highest'] ) ) {
			continue;
		}
		if ( 'flag' === $option['kind'] ) {
			$value = filter_var( $value, FILTER_VALIDATE_BOOLEAN ) ? 'on' : 'off';
		}
		$options[ $name ] = 'choice' === $option['kind'] ? strtolower( $value ) : $value;
	}
	return $options;
}

function is_on( array $options, $name ) {
	return 'on' === ( $options[ $name ] ?? '' );
}
