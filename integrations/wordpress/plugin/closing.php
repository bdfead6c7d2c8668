<?php
/** Writes the messages that a result can end with, by the rule of builder/project/closing.ts. */

namespace MemoryGames;

defined( 'ABSPATH' ) || exit;

/** Each has "outcome" and "text", and may have "code", "stars" and "score". */
function closing_messages( array $options ) {
	$game        = config()['games'][ $options['game'] ];
	$needs_score = in_array( $options['mode'] ?? '', $game['modesByScore'], true );
	$has_link    = '' !== link_address( $options['closing-link'] ?? '' );
	$read        = fn( $names ) => array( 'outcome' => $names['outcome'] ) + array_map( fn( $name ) => $options[ $name ] ?? '', $names );

	list( $win, $bonus, $loss ) = array_map( $read, config()['closings'] );

	$win['score']   = $game['takesScore'] ? $win['score'] : '';
	$bonus['score'] = $needs_score ? $bonus['score'] : '';
	$bonus['stars'] = $needs_score ? '' : ( $bonus['stars'] ? $bonus['stars'] : '3' );
	// Anyone would get it, for playing at all.
	$is_free_prize = $needs_score && ! $win['score'] && ( '' !== $win['code'] || 'prize' === ( $options['making'] ?? '' ) );

	return array_filter(
		array(
			( '' !== $win['text'] . $win['code'] || $has_link ) && ! $is_free_prize ? $win : null,
			'' !== $bonus['text'] . $bonus['code'] && ( $bonus['stars'] || $bonus['score'] ) ? $bonus : null,
			'' !== $loss['text'] && ! $needs_score ? $loss : null,
		)
	);
}

function closing_link( array $options ) {
	$href  = link_address( $options['closing-link'] ?? '' );
	$style = esc_attr( config()['styles']['link'] );
	return $href ? "<a href=\"$href\" style=\"$style\">" . escape( $options['closing-label'] ?? $options['closing-link'] ) . '</a>' : '';
}

/** Each is hidden so that it does not show before the script runs; the game shows it all the same. */
function closing( array $options ) {
	$markup = '';
	foreach ( closing_messages( $options ) as $message ) {
		$conditions = '';
		foreach ( array( 'outcome', 'stars', 'score', 'code' ) as $name ) {
			$value       = $message[ $name ] ?? '';
			$conditions .= '' === $value ? '' : " data-$name=\"" . escape( $value ) . '"';
		}
		$link    = 'completed' === $message['outcome'] ? closing_link( $options ) : '';
		$markup .= "<div slot=\"result\"$conditions dir=\"auto\" hidden>" . trim( escape( $message['text'] ) . " $link" ) . '</div>';
	}
	return $markup;
}
